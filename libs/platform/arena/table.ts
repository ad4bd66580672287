import { counted } from '@throwdown/kernel';
import type { Estimate } from './estimate';
import type { Standing } from './round-robin';

/** Lines up rows, with the first column to the left and figures to the right. */
export function formatTable(rows: readonly (readonly (string | number)[])[]): string {
  const width = (column: number): number => Math.max(...rows.map((row) => String(row[column]).length));
  const pad = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(width(0)) : cell.padStart(width(column));
  return rows.map((row) => row.map(String).map(pad).join('  ')).join('\n');
}

const signed = (score: number): string => `${score > 0 ? '+' : ''}${score.toFixed(1)}`;

function interval({ mean, margin }: Estimate): string {
  return margin === null ? 'n/a' : `${signed(mean - margin)} to ${signed(mean + margin)}`;
}

export function formatStandings(standings: readonly Standing[]): string {
  const table = formatTable([
    ['Bot', 'Score', '95% interval', 'Worst', 'Won', 'Drawn', 'Lost', 'Forfeits'],
    ...standings.map((bot) => {
      const worst = Math.min(...bot.against.map(({ mean }) => mean));
      return [
        bot.name,
        signed(bot.mean),
        interval(bot),
        signed(worst),
        bot.won,
        bot.drawn,
        bot.lost,
        bot.forfeits.length,
      ];
    }),
  ]);
  const notes = standings.flatMap(({ name, forfeits }) =>
    [...new Set(forfeits.map(({ reason }) => reason))].map((reason) => {
      const times = forfeits.filter((forfeit) => forfeit.reason === reason).length;
      return `${name} forfeited ${counted(times, 'match', 'matches')}: it ${reason}.`;
    }),
  );
  return notes.length > 0 ? `${table}\n\n${notes.join('\n')}` : table;
}
