import type { ReactNode } from 'react';
import type { RowFragment } from '@/generated/graphql';
import { Change } from '@/ui/change';
import { fractionValue } from '@/ui/format';
import { HandIcon, handOf } from '@/ui/hand';
import { Badge } from '@/ui/page';
import { PlayerLink } from '@/ui/player-link';
import { numeric, Table } from '@/ui/table';
import type { BoardProps } from '../board';
import { Tallies } from './tallies';
import { hasThrown } from '../throwing/thrown';

function Cell({ seat, round }: { seat: RowFragment; round: number }): ReactNode {
  const choice = seat.choices[round - 1];
  const out = seat.eliminatedIn === round;
  if (choice === undefined && !out) return <td />;
  const missed = out && seat.eliminationCause === 'CONCESSION' ? 'Left' : 'NT';
  return (
    <td className="throw" data-out={out}>
      {choice && <HandIcon hand={handOf(choice)} />}
      <span>{choice ? choice[0] : missed}</span>
      {out && <span className="visually-hidden">, out</span>}
    </td>
  );
}

/** The classic grid: players by rounds, with one page of the players and the tallies of them all. */
export function DiplomaticGrid({ match, round }: BoardProps): ReactNode {
  const rounds = match.rounds.nodes.slice(0, round);
  const latest = round === match.closedRoundCount;
  const open = latest && Boolean(match.wait?.thrownBy);
  const own = match.viewerSeat;
  const page = match.grid.nodes;
  const seats = own && !page.some((seat) => seat.player.id === own.player.id) ? [own, ...page] : page;

  return (
    <div className="grid">
      <Table
        label="Throws by player and round"
        foot={rounds.length > 0 && <Tallies rounds={rounds} spare={Number(open) + Number(latest)} />}
        columns={[
          'Player',
          ...rounds.map(({ number }) => String(number)),
          open && 'Now',
          latest && numeric('Net'),
        ]}
      >
        {seats.map((seat) => (
          <tr
            key={seat.player.id}
            data-out={seat.eliminatedIn !== null && seat.eliminatedIn <= round}
            aria-current={seat.player.id === own?.player.id || undefined}
          >
            <th scope="row">
              <PlayerLink slug={match.league.slug} player={seat.player} />{' '}
              {latest && seat.result === 'WIN' && <Badge tone="good">Winner</Badge>}
            </th>
            {rounds.map(({ number }) => (
              <Cell key={number} seat={seat} round={number} />
            ))}
            {open && (
              <td>
                {hasThrown(match, seat.player.id) && (
                  <span className="tile sealed" role="img" aria-label="Has thrown" />
                )}
              </td>
            )}
            {latest && (
              <td className="num" title={seat.anteChange ?? undefined}>
                {seat.anteChange && <Change value={fractionValue(seat.anteChange)} digits={2} />}
              </td>
            )}
          </tr>
        ))}
      </Table>
    </div>
  );
}
