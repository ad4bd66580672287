import type { ReactNode } from 'react';
import { Bracket } from '@/bracket/bracket';
import { treesOf } from '@/bracket/layout';
import type { BracketRoundFragment, WallFixtureFragment, WallStageFragment } from '@/generated/graphql';
import { FORMATS, isShownAsBracket } from '@/season/formats';
import { stagePhase, TIE_BREAKS } from '@/season/wording';
import { ordinal } from '@/ui/format';
import { groupBy } from '@/ui/group';
import { Matches } from './matches';
import { Panel } from './panel';

/** Ties, one above the other, that can be read across a room. */
const MOST_ROWS = 17;
const MOST_COLUMNS = 6;
const MOST_SQUADS = 3;
/** A table no longer than this has the room for long names. */
const FEW_ROWS = 32;
/** More matches than this need the whole width. */
const MOST_BESIDE = 32;

/** A bracket without as many of its ended rounds as it takes to be read. Null while it is too high. */
function legibleRounds({ bracket, currentRound, status }: WallStageFragment): BracketRoundFragment[] | null {
  const needed = status === 'FINISHED' ? Infinity : (currentRound?.number ?? 1);
  let legible = null;
  for (const [index, { number }] of (bracket ?? []).entries()) {
    if (number > needed) break;
    const rounds = bracket?.slice(index) ?? [];
    const trees = treesOf(rounds).map(([, tree]) => tree);
    if (trees.reduce((sum, { rows }) => sum + rows, 0) > MOST_ROWS) continue;
    legible = rounds;
    if (trees.every(({ columns }) => columns.length <= MOST_COLUMNS)) break;
  }
  return legible;
}

function Table({ stage }: { stage: WallStageFragment }): ReactNode {
  const { standings, fixtures, format } = stage;
  const bracket = isShownAsBracket(stage);
  const allKnown = fixtures && fixtures.nodes.length === fixtures.totalCount;
  const stillIn = new Set(fixtures?.nodes.flatMap(({ sides }) => sides.map(({ player }) => player?.id)));
  const isOut = (id: string): boolean => Boolean(allKnown) && !stillIn.has(id);
  const unlisted = standings.totalCount - standings.nodes.length;
  return (
    <Panel title={bracket ? 'Won and lost' : FORMATS[format].pointsHeading}>
      <ol className="wall-list" data-few={standings.nodes.length <= FEW_ROWS}>
        {standings.nodes.map(({ player, rank, status, wins, losses, points }) => (
          <li key={player.id} data-out={status === 'WITHDRAWN' || isOut(player.id)}>
            {!bracket && <small className="wall-rank">{rank}</small>}
            <bdi>{player.name}</bdi>
            <b>{bracket ? `${wins}–${losses}` : FORMATS[format].pointsText(points)}</b>
          </li>
        ))}
      </ol>
      {unlisted > 0 && <p className="soft">and {unlisted.toLocaleString('en')} more</p>}
    </Panel>
  );
}

function Podium({ stage: { standings, leaders, squadStandings } }: { stage: WallStageFragment }): ReactNode {
  const leads = (id: string): boolean => leaders.some((leader) => leader.id === id);
  // A final that nobody won leaves its players first in the table, and no champion.
  const steps = groupBy(
    standings.nodes.filter(({ rank }) => rank <= 3),
    ({ rank, player }) => (leads(player.id) ? 1 : Math.max(2, rank)),
  );
  return (
    <Panel title="Podium">
      <ol className="wall-podium">
        {[...steps].map(([place, rows]) => (
          <li key={place} data-place={place}>
            <p className="kicker">
              {place > 1 ? ordinal(place) : rows.length > 1 ? 'Joint champions' : 'Champion'}
              {rows[0]?.decidedBy && ` · by ${TIE_BREAKS[rows[0].decidedBy].name}`}
            </p>
            {rows.map(({ player }) => (
              <p key={player.id} className="headline">
                <bdi>{player.name}</bdi>
              </p>
            ))}
          </li>
        ))}
      </ol>
      {squadStandings.length > 0 && (
        <ol className="wall-list" aria-label="Squads">
          {squadStandings.slice(0, MOST_SQUADS).map(({ rank, squad }) => (
            <li key={squad.name}>
              <small>{ordinal(rank)} squad</small>
              <bdi>{squad.name}</bdi>
            </li>
          ))}
        </ol>
      )}
    </Panel>
  );
}

function isReady({ status, sides }: WallFixtureFragment): boolean {
  return status === 'PLAYING' || sides.every(({ player }) => player !== null);
}

/** From the draw to the podium. */
export function Play({ stage }: { stage: WallStageFragment }): ReactNode {
  const rounds = legibleRounds(stage);
  const fixtures = stage.fixtures?.nodes.filter(isReady) ?? stage.thisRound?.fixtures.nodes ?? [];
  const finished = stage.status === 'FINISHED';
  // Heats say for themselves who is still in, and their table means little until all have ended.
  const busy =
    fixtures.some(({ seats }) => seats.length > 0) || (stage.fixtures && fixtures.length > MOST_BESIDE);
  const tabled = stage.standings.nodes.some(({ points }) => points !== 0) && (finished || !busy);
  const names = new Set(fixtures.map(({ name }) => name));
  const early = stage.fixtures && stage.status === 'RUNNING';
  const title = early ? (names.size === 1 ? [...names].join() : 'Who plays') : stagePhase(stage);
  return (
    <div className="wall-panels" data-bracket={rounds !== null} data-finished={finished}>
      {finished ? (
        <Podium stage={stage} />
      ) : (
        <Matches title={title} fixtures={fixtures} byes={stage.thisRound?.byes} />
      )}
      {rounds ? (
        <Panel title="Bracket">
          <Bracket stage={stage} rounds={rounds} embedded />
        </Panel>
      ) : (
        tabled && <Table stage={stage} />
      )}
    </div>
  );
}
