import type { ReactNode } from 'react';
import type { OpenFixtureFragment, RaceFragment } from '@/generated/graphql';
import { chanceText, GOALS, goalsIn } from './goals';
import type { Picks } from './use-what-if';

interface PickerProps {
  fixtures: OpenFixtureFragment[];
  canDraw: boolean;
  picks: Picks;
  onChange(picks: Picks): void;
}

const OPEN_ROUNDS = 2;

function FixturePick({
  fixture: { id, players },
  canDraw,
  picks,
  onChange,
}: Omit<PickerProps, 'fixtures'> & { fixture: OpenFixtureFragment }): ReactNode {
  const { [id]: picked, ...others } = picks;
  const choice = (winnerId: string | null, label: ReactNode): ReactNode => (
    <button
      type="button"
      className="button small quiet"
      aria-pressed={picked === winnerId}
      onClick={() => onChange(picked === winnerId ? others : { ...others, [id]: winnerId })}
    >
      {label}
    </button>
  );
  const [upper, lower] = players.map((player) => choice(player.id, <bdi>{player.name}</bdi>));
  return (
    <div
      className="pick"
      role="group"
      aria-label={`Who wins: ${players.map(({ name }) => name).join(' or ')}`}
    >
      {upper}
      {canDraw ? choice(null, 'Draw') : <span className="small soft">v</span>}
      {lower}
    </div>
  );
}

/** The fixtures that are left, round by round, each with a button for either winner. */
export function Picker({ fixtures, ...rest }: PickerProps): ReactNode {
  return [...new Set(fixtures.map(({ name }) => name))].map((name, index) => (
    <details key={name} open={index < OPEN_ROUNDS}>
      <summary>{name}</summary>
      <div className="stack-s">
        {fixtures.flatMap((fixture) =>
          fixture.name === name ? <FixturePick key={fixture.id} fixture={fixture} {...rest} /> : [],
        )}
      </div>
    </details>
  ));
}

interface MovesProps {
  /** As it stands. */
  race: RaceFragment;
  to: RaceFragment['contenders']['nodes'][number];
}

/** What the picks do for one player. It stays in view while the table of them all is further down. */
export function Moves({ race, to: { player, chances } }: MovesProps): ReactNode {
  const before = race.contenders.nodes.find((each) => each.player.id === player.id)?.chances;
  return (
    <>
      <strong className="what-if-name">
        <bdi>{player.name}</bdi>
      </strong>
      {goalsIn(chances).map((goal) => {
        const [was, now] = [before, chances].map((each) => chanceText(each?.[goal] ?? 0, goal));
        return (
          <span key={goal} className="what-if-move small">
            <span className="race-goal">{GOALS[goal].noun}</span>: {was === now ? 'still' : `from ${was} to`}{' '}
            <strong>{now}</strong>
          </span>
        );
      })}
    </>
  );
}
