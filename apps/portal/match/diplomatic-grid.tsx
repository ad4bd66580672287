import type { ReactNode } from 'react';
import type { RoundFragment, RowFragment } from '@/generated/graphql';
import { Change } from '@/ui/change';
import { fractionValue } from '@/ui/format';
import { HAND_NAMES, HandIcon, handOf, HANDS } from '@/ui/hand';
import { Badge } from '@/ui/page';
import { PlayerLink } from '@/ui/player-link';
import { numeric, Table } from '@/ui/table';
import type { BoardProps } from './board';
import { campsOf } from './rules';
import { hasThrown } from './thrown';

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

function Footer({ rounds, spare }: { rounds: RoundFragment[]; spare: number }): ReactNode {
  const thrown = (round: RoundFragment): number => round.tally.reduce((sum, { count }) => sum + count, 0);
  const lines: [key: string, label: ReactNode, figure: (round: RoundFragment) => ReactNode][] = [
    ...HANDS.map((hand): (typeof lines)[number] => [
      hand,
      <>
        <HandIcon hand={hand} /> {HAND_NAMES[hand]}
      </>,
      (round) => campsOf(round.tally)[hand] || '',
    ]),
    ['missed', 'No Throw', (round) => round.noThrows || ''],
    ['total', 'Total', (round) => thrown(round) + (round.noThrows ?? 0)],
    ['dividend', 'Dividend', (round) => round.dividend],
  ];
  return (
    <tfoot>
      {lines.map(([key, label, figure]) => (
        <tr key={key}>
          <th scope="row">{label}</th>
          {rounds.map((round) => (
            <td key={round.number}>{figure(round)}</td>
          ))}
          {spare > 0 && <td colSpan={spare} />}
        </tr>
      ))}
    </tfoot>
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
        foot={rounds.length > 0 && <Footer rounds={rounds} spare={Number(open) + Number(latest)} />}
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
