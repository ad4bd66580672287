import type { CSSProperties, ReactNode } from 'react';
import { usePushed } from '@/api/use-pushed';
import { AwaitedSubscription, type RowFragment } from '@/generated/graphql';
import type { BoardProps } from '@/match/board';
import { Tallies } from '@/match/diplomatic/tallies';
import { choiceName, HandIcon, handOf } from '@/ui/hand';

/** As many as one page of the grid, or of those who are awaited, holds. */
export const WALL_NAMES = 100;
const TALLIED_ROUNDS = 5;

/** The more players, the more columns, and the fewer throws beside each name and letters on its line. */
function layoutFor(players: number): { columns: number; throws: number; letters: number } {
  if (players <= 14) return { columns: 1, throws: 8, letters: 44 };
  if (players <= 36) return { columns: 2, throws: 3, letters: 26 };
  return { columns: players <= 66 ? 3 : 4, throws: 1, letters: 20 };
}

type Entry = Pick<RowFragment, 'choices' | 'eliminatedIn'> & { player: { id: string; name: string } };

interface LineProps {
  entry: Entry;
  round: number;
  throws: number;
  letters: number;
  awaited: boolean;
}

function Line({
  entry: { player, choices, eliminatedIn },
  round,
  throws,
  letters,
  awaited,
}: LineProps): ReactNode {
  const out = eliminatedIn !== null && eliminatedIn <= round;
  return (
    <li data-out={out} data-awaited={awaited}>
      <bdi data-long={player.name.length > letters}>{player.name}</bdi>
      {choices
        .slice(0, round)
        .slice(-throws)
        .map((choice, at) => (
          <span key={at} role="img" aria-label={choiceName(choice)}>
            {choice ? <HandIcon hand={handOf(choice)} /> : '–'}
          </span>
        ))}
      {(out || awaited) && <span className="visually-hidden">{out ? 'is out' : 'has yet to throw'}</span>}
    </li>
  );
}

/**
 * A Diplomatic game's players and tallies, sized to one screen. A field too large to list shows those who are
 * awaited, or with none of those, who is still in.
 */
export function WallField({ match, round }: BoardProps): ReactNode {
  const open = match.wait?.kind === 'THROW' && match.mode === 'ONLINE';
  const pushed = usePushed(AwaitedSubscription, open ? { matchId: match.id } : null)?.matchUpdated;
  const awaited = open && pushed?.closedRoundCount === round ? pushed.awaited : { nodes: [], totalCount: 0 };
  const awaitedIds = new Set(awaited.nodes.map(({ player }) => player.id));

  const { nodes, totalCount } = match.grid;
  const onlyAwaited = totalCount > nodes.length && awaited.totalCount > 0;
  const entries: Entry[] = onlyAwaited
    ? awaited.nodes.map(({ player }) => ({ player, choices: [], eliminatedIn: null }))
    : nodes;
  const unlisted = (onlyAwaited ? awaited.totalCount : totalCount) - entries.length;
  const { columns, throws, letters } = layoutFor(onlyAwaited ? WALL_NAMES : entries.length);
  const rows = Math.ceil((onlyAwaited ? WALL_NAMES : entries.length) / columns);
  const rounds = match.rounds.nodes.slice(0, round).slice(-TALLIED_ROUNDS);

  return (
    <>
      {rounds.length > 0 && (
        <div className="grid wall-tally">
          <table className="table">
            <thead>
              <tr>
                <th scope="col">Round</th>
                {rounds.map(({ number }) => (
                  <th key={number} scope="col">
                    {number}
                  </th>
                ))}
              </tr>
            </thead>
            <Tallies rounds={rounds} spare={0} />
          </table>
        </div>
      )}
      <section className="wall-field">
        <h2>
          {match.remainingCount.toLocaleString('en')} of {match.playerCount.toLocaleString('en')}{' '}
          {match.finished ? 'left' : 'still in'}
          {awaited.totalCount > 0 && <mark>Waiting for {awaited.totalCount.toLocaleString('en')}</mark>}
        </h2>
        <div className="wall-names">
          <ul aria-label="Players" style={{ '--columns': columns, '--rows': rows } as CSSProperties}>
            {entries.map((entry) => (
              <Line
                key={entry.player.id}
                {...{ entry, round, throws, letters }}
                awaited={awaitedIds.has(entry.player.id)}
              />
            ))}
          </ul>
        </div>
        {unlisted > 0 && <p className="soft">and {unlisted.toLocaleString('en')} more</p>}
      </section>
    </>
  );
}
