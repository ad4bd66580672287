'use client';

import { type CSSProperties, type ReactNode, useEffect, useRef } from 'react';
import type { BracketFixtureFragment, BracketRoundFragment, StageOutlineFragment } from '@/generated/graphql';
import { ScoreFixture } from '@/scoring/score-fixture';
import { FixtureState, lengthText, sideName, ToMatch } from '@/season/fixtures/fixture-line';
import { Time } from '@/ui/time';
import { type Cell, ownFixtureId, type Tree, treesOf } from './layout';

type Side = BracketFixtureFragment['sides'][number];

function nameOf(side: Side, fixture: BracketFixtureFragment): string {
  if (side.player || fixture.status !== 'SCHEDULED') return sideName(side, fixture);
  return side.from && side.takesLoser ? `Loser in ${side.from.name}` : sideName(side, fixture);
}

function Tie({
  fixture,
  own,
  linked,
}: {
  fixture: BracketFixtureFragment;
  own: boolean;
  linked: boolean;
}): ReactNode {
  const { sides, winner, status, table, awaitsTable } = fixture;
  const where = status === 'PLAYING' && table ? `Table ${table}` : awaitsTable && 'Waiting for a table';
  const unsure = fixture.section === 'RESET' && !sides[0]?.player && 'Only if the unbeaten player loses';
  const note = [own && 'Your match', where, unsure].filter(Boolean).join(' · ');
  const badge = status !== 'PLAYED' && status !== 'SCHEDULED';
  return (
    <ToMatch fixture={linked ? fixture : { ...fixture, match: null }} className="bracket-tie">
      {sides.map((side, index) => (
        <span
          key={index}
          className="bracket-side"
          data-won={winner !== null && side.player?.id === winner.id}
        >
          <small>{side.seed}</small>
          <bdi className={side.player ? undefined : 'soft small'}>{nameOf(side, fixture)}</bdi>
          {status !== 'WALKOVER' && <b>{side.score}</b>}
        </span>
      ))}
      {(note || badge) && (
        <span className="bracket-note">
          <span>{note}</span>
          {badge && <FixtureState fixture={fixture} />}
        </span>
      )}
    </ToMatch>
  );
}

function Bye({ side }: { side: Side }): ReactNode {
  return (
    <div className="bracket-tie bracket-side soft">
      <small>{side.seed}</small>
      <bdi>{side.player?.name}</bdi>
      <span className="small">Bye</span>
    </div>
  );
}

function styleOf({ row, rows, drop = 0 }: Cell): CSSProperties {
  return { gridRow: `${row + 1} / span ${rows}`, '--drop': drop / rows } as CSSProperties;
}

interface TreeProps {
  label: string;
  tree: Tree;
  ownId: string | undefined;
  linked: boolean;
  dated: boolean;
}

function BracketTree({ label, tree, ownId, linked, dated }: TreeProps): ReactNode {
  return (
    <div className="bracket" role="group" aria-label={label} tabIndex={0}>
      {tree.columns.map(({ round, name, cells }) => (
        <div key={round.number}>
          <p className="kicker">{name}</p>
          <p className="small soft">
            {dated && round.opensAt && <Time at={round.opensAt} show="date" />}{' '}
            {cells[0] && lengthText((cells.find(({ bye }) => !bye) ?? cells[0]).fixture)}
          </p>
          <ol style={{ gridTemplateRows: `repeat(${tree.rows}, 1fr)` }}>
            {cells.map((cell) => {
              const { fixture, bye, row, drop, fed } = cell;
              const own = !bye && fixture.id === ownId;
              return (
                <li
                  key={row}
                  style={styleOf(cell)}
                  data-leads={drop !== undefined}
                  data-fed={fed}
                  aria-current={own || undefined}
                >
                  {bye ? <Bye side={bye} /> : <Tie fixture={fixture} own={own} linked={linked} />}
                  {!bye && <ScoreFixture fixture={fixture} />}
                </li>
              );
            })}
          </ol>
        </div>
      ))}
    </div>
  );
}

interface BracketProps {
  stage: StageOutlineFragment;
  rounds: BracketRoundFragment[];
  /** The page opens at this player's match. */
  playerId?: string;
  /** The page has the player's match at its top, so only the bracket is moved to it, and only sideways. */
  stays?: boolean;
  /** In another site's frame, where a match's page may not be shown. */
  embedded?: boolean;
}

/** The last rounds of a bracket, each of at most 32 ties. */
export function Bracket({
  stage,
  rounds,
  playerId,
  stays = false,
  embedded = false,
}: BracketProps): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  const ownId = ownFixtureId(rounds, playerId);
  // Once only: a later result must not pull the bracket from under a reader's finger.
  useEffect(() => {
    const top = scrollY;
    root.current
      ?.querySelector('[aria-current] > *')
      ?.scrollIntoView({ block: 'nearest', inline: 'center', behavior: 'instant' });
    if (stays) scrollTo({ top, behavior: 'instant' });
  }, [stays]);
  const partial = stage.roundCount > rounds.length;
  const reached = rounds.some(({ fixtures }) =>
    fixtures.nodes.some(({ sides }) => sides.some(({ player }) => player)),
  );
  if (partial && !reached && stage.currentRound)
    return <p className="soft">The last rounds are drawn here once someone has reached them.</p>;
  return (
    <div ref={root} className="brackets">
      {treesOf(rounds).map(([part, tree]) => (
        <BracketTree
          key={part}
          label={`${stage.name} ${part}`}
          tree={tree}
          ownId={ownId}
          linked={!embedded}
          dated={stage.calendar !== null}
        />
      ))}
      {partial && <p className="small soft">Earlier rounds are among the stage’s fixtures.</p>}
    </div>
  );
}
