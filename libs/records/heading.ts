import { type GameId, ok, type Result } from '@throwdown/kernel';
import { type DateOrder, type Dates, hasDate, readDates } from './dates';
import type { Table } from './table';

/** What a record says about its game besides the throws. */
export interface Heading extends Dates {
  readonly title: string | null;
  readonly coordinator: string | null;
  readonly rated: boolean;
  readonly game: GameId | undefined;
  /** The game's settings that are stated. */
  readonly settings: Readonly<Record<string, string | number>>;
}

const MAX_TITLE = 200;
const MAX_NAME = 80;
const LONGEST_LINE = 300;
const MOST_LINES = 50;

const GAME = /^(?:(?:game|rules|variant):? )?(diplomatic|word|classic)[ _](?:rps|rock\W+paper\W+scissors)$/i;
const GAMES: Record<string, GameId> = {
  diplomatic: 'DIPLOMATIC_RPS',
  word: 'WORD_RPS',
  classic: 'CLASSIC_RPS',
};
const QUOTED_TITLE = /^(?:game|match):? ?["“„'](.+)["”“']/i;
const TITLE = /^(?:title:?|(?:game|match):) (.+)$/i;
const COORDINATOR = /^(?:co-?ordinator|co-?ordinated by|organi[sz]er|referee)\b:? ?(.*)$/i;
const UNRATED = /\b(?:un-?rated|not rated|rated:? (?:no|false))\b/i;
const DATED = /^(?:dates?|played|start(?:ed)?|end(?:ed)?|finished)\b/i;
const TARGET = /\b(?:target:?|first to|played to) (\d+)\b/i;
const THROWS = /^throws:? (\d+)$/i;
const DEFENCE = /^defen[cs]e:? (automatic|answer)$/i;
const NOT_A_TITLE =
  /^(?:rounds?|names?|players?|rated|exported|generated|printed|source|notes?)\b|^[^\p{L}\p{N}]*$/iu;

export function readHeading({ above, below }: Table, order?: DateOrder): Result<Heading> {
  // Prose under the table may mention any date, or another game as unrated: only labelled lines count there.
  const labelled = below.filter(
    ({ text }) => /^\(?unrated\)?\.?$|^[a-z-]+:/i.test(text) && !/^(note|comment)/i.test(text),
  );
  const lines = [...above, ...labelled]
    .slice(0, MOST_LINES)
    .map(({ row, text }) => ({ row, text: text.slice(0, LONGEST_LINE).replace(/^#+ /, '') }));
  const find = (pattern: RegExp, among = lines): string | undefined =>
    among.map(({ text }) => pattern.exec(text)?.[1]).find(Boolean);

  const top = lines.slice(0, above.length);
  const facts = lines
    .filter(
      ({ text }) =>
        !TITLE.test(text) && !COORDINATOR.test(text) && !/^(exported|generated|printed)/i.test(text),
    )
    .map(({ row, text }) => ({ row, text: text.replace(QUOTED_TITLE, '') }));
  const lastAbove = above.at(-1)?.row ?? 0;
  const dates = readDates(
    facts.filter(({ row, text }) => row <= lastAbove || DATED.test(text)),
    order,
  );
  if (!dates.ok) return dates;

  const unclaimed = lines.filter(({ text }) => !GAME.test(text));
  const title =
    find(QUOTED_TITLE, unclaimed) ??
    find(TITLE, unclaimed) ??
    top.map(({ text }) => freeTitle(text)).find(Boolean);
  const [target, throws, defence] = [TARGET, THROWS, DEFENCE].map((pattern) => find(pattern, facts));
  return ok({
    ...dates.value,
    title: shortened(title, MAX_TITLE),
    coordinator: shortened(find(COORDINATOR), MAX_NAME),
    rated: !facts.some(({ text }) => UNRATED.test(text)),
    game: GAMES[find(GAME)?.toLowerCase() ?? ''],
    settings: {
      ...(target && { target: Number(target) }),
      ...(throws && { throws: Number(throws) }),
      ...(defence && { defence: defence.toUpperCase() }),
    },
  });
}

/** A line that states nothing else, less any brackets at its end: "Spring final (unrated)". */
function freeTitle(text: string): string | undefined {
  const title = text.replace(/ ?\(.*$|,? unrated$/i, '');
  const claimed = [GAME, COORDINATOR, UNRATED, DATED, TARGET, THROWS, DEFENCE, NOT_A_TITLE];
  return claimed.some((pattern) => pattern.test(title)) || hasDate(title) ? undefined : title;
}

function shortened(text: string | undefined, length: number): string | null {
  return text ? [...text].slice(0, length).join('') : null;
}
