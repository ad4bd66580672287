import type { Shape } from './plan';

const DIVISION_SIZE = 8;
export const MOST_DIVISIONS = 20;

export const TEMPLATES = [
  { value: 'club', label: 'Club season', hint: 'Divisions, a playoff, and Diplomatic games for all.' },
  { value: 'league', label: 'One league', hint: 'Everybody meets everybody.' },
  { value: 'swiss', label: 'Swiss', hint: 'A big field in few rounds, and nobody goes out.' },
  { value: 'cup', label: 'Cup', hint: 'A seeded bracket. Lose and you are out.' },
  {
    value: 'double',
    label: 'Double elimination',
    hint: 'A bracket with a second chance. Lose twice and you are out.',
  },
  { value: 'series', label: 'Diplomatic series', hint: 'Only games that everyone plays at once.' },
] as const;

export type Template = (typeof TEMPLATES)[number]['value'];

/** Where a template starts for a field of this size. */
export function startOf(template: Template, players: number): { shape: Shape; divisions: number } {
  const shapes: Record<Template, Shape> = {
    club: {
      format: 'ROUND_ROBIN',
      playoff: [8, 4].find((size) => players >= 2 * size) ?? 2,
      diplomaticGames: 3,
    },
    league: { format: 'ROUND_ROBIN', playoff: 0, diplomaticGames: 0 },
    swiss: { format: 'SWISS', playoff: 0, diplomaticGames: 0 },
    cup: { format: 'KNOCKOUT', playoff: 0, diplomaticGames: 0 },
    double: { format: 'DOUBLE_ELIMINATION', playoff: 0, diplomaticGames: 0 },
    series: { format: null, playoff: 0, diplomaticGames: 5 },
  };
  const fitting = Math.min(Math.max(1, Math.round(players / DIVISION_SIZE)), MOST_DIVISIONS);
  return { shape: shapes[template], divisions: template === 'club' ? fitting : 1 };
}
