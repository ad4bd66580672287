import type { ReactNode } from 'react';
import type { BracketRoundFragment, FixtureFragment, StageOutlineFragment } from '@/generated/graphql';
import { Time } from '@/ui/time';
import { FixtureState, sideName, ToMatch } from './fixture-line';

function Tie({ fixture }: { fixture: FixtureFragment }): ReactNode {
  const { sides, winner, status } = fixture;
  return (
    <ToMatch fixture={fixture} className="bracket-tie">
      {sides.map((side, index) => (
        <span
          key={index}
          className="bracket-side"
          data-won={winner !== null && side.player?.id === winner.id}
        >
          <small>{side.seed}</small>
          <bdi className={side.player ? undefined : 'soft'}>{sideName(side, fixture)}</bdi>
          {status === 'PLAYED' && <b>{side.score}</b>}
          {index === 0 && status !== 'PLAYED' && status !== 'SCHEDULED' && <FixtureState fixture={fixture} />}
        </span>
      ))}
    </ToMatch>
  );
}

function Bye({ side }: { side: FixtureFragment['sides'][number] }): ReactNode {
  return (
    <div className="bracket-tie bracket-side soft">
      <small>{side.seed}</small>
      <bdi>{side.player?.name}</bdi>
      <span className="small">Bye</span>
    </div>
  );
}

/** The last rounds of a knockout, of which the first has at most 32 ties. */
export function Bracket({
  stage,
  rounds,
}: {
  stage: StageOutlineFragment;
  rounds: BracketRoundFragment[];
}): ReactNode {
  return (
    <>
      <div className="bracket" role="group" aria-label={`${stage.name} bracket`} tabIndex={0}>
        {rounds.map(({ number, name, opensAt, fixtures }, index) => (
          <div key={number}>
            <p className="kicker">{name}</p>
            <p className="small soft">{opensAt ? <Time at={opensAt} show="date" /> : '\u00a0'}</p>
            <ol>
              {Array.from({ length: 2 ** (rounds.length - index - 1) }, (_, place) => {
                const fixture = fixtures.nodes.find(({ slot }) => slot === place + 1);
                // In a round that has been drawn, a place with no fixture is a bye into the next.
                const through =
                  fixtures.nodes.length > 0 &&
                  rounds[index + 1]?.fixtures.nodes.find(({ slot }) => slot === Math.floor(place / 2) + 1)
                    ?.sides[place % 2];
                return (
                  <li key={place}>
                    {fixture ? (
                      <Tie fixture={fixture} />
                    ) : through ? (
                      <Bye side={through} />
                    ) : (
                      <div className="bracket-tie soft">To be decided</div>
                    )}
                  </li>
                );
              })}
            </ol>
          </div>
        ))}
      </div>
      {stage.roundCount > rounds.length && (
        <p className="small soft">Earlier rounds are among the stage’s fixtures.</p>
      )}
    </>
  );
}
