import type { ReactNode } from 'react';
import type { RoundFragment } from '@/generated/graphql';
import { HAND_NAMES, HandIcon, HANDS } from '@/ui/hand';
import { campsOf } from '../rules';

/** All who began the round: those who went out in it, and those who were left. */
function total({ dividend }: RoundFragment): number {
  const [out = 0, left = 0] = (dividend ?? '').split('/').map(Number);
  return out + left;
}

/** Whoever concedes is in no camp, and is no No Throw either. */
function conceded(round: RoundFragment): number {
  return round.tally.reduce((rest, { count }) => rest - count, total(round) - (round.noThrows ?? 0));
}

/** The foot of a Diplomatic grid. `spare` is how many columns follow the rounds. */
export function Tallies({ rounds, spare }: { rounds: RoundFragment[]; spare: number }): ReactNode {
  const lines: [key: string, label: ReactNode, figure: (round: RoundFragment) => ReactNode][] = [
    ...HANDS.map((hand): (typeof lines)[number] => [
      hand,
      <>
        <HandIcon hand={hand} /> {HAND_NAMES[hand]}
      </>,
      (round) => campsOf(round.tally)[hand] || '',
    ]),
    ['missed', 'No Throw', (round) => round.noThrows || ''],
    ['left', 'Conceded', (round) => conceded(round) || ''],
    ['total', 'Total', total],
    ['dividend', 'Dividend', (round) => round.dividend],
  ];
  return (
    <tfoot>
      {lines
        .filter(([key]) => key !== 'left' || rounds.some(conceded))
        .map(([key, label, figure]) => (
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
