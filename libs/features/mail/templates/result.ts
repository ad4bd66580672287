import type { Loader } from '@throwdown/notifications';
import { type ClosedRound, formatDividend, type Match, opponentOf } from '@throwdown/referee';
import { choiceName } from './prompt';
import type { MatchView } from './context';
import type { Block } from './layout';

const NAMED_AT_MOST = 30;

const eliminatedIn = new WeakMap<ClosedRound, readonly string[]>();

/** Worked out once for a round, and not once for each of its 10,000 mails. */
function eliminatedBy(match: Match, round: ClosedRound): readonly string[] {
  const ids =
    eliminatedIn.get(round) ??
    match.terms.playerIds.filter((id) => match.eliminations.get(id)?.round === round.number);
  eliminatedIn.set(round, ids);
  return ids;
}

function thrown(round: ClosedRound, seatId: string): string {
  const choice = round.throws.get(seatId)?.choice;
  return choice ? choiceName(choice) : 'No Throw';
}

async function fieldResult(
  loader: Loader,
  { match, seatId }: MatchView,
  round: ClosedRound,
): Promise<Block[]> {
  const { tally, noThrows, dividend, number } = round;
  const rows = match.game.choices.map((choice): [string, string] => [
    choiceName(choice),
    String(tally[choice] ?? 0),
  ]);
  if (noThrows > 0) rows.push(['No Throw', String(noThrows)]);
  if (dividend) rows.push(['Dividend', formatDividend(dividend)]);

  const out = eliminatedBy(match, round);
  const names = await Promise.all(out.slice(0, NAMED_AT_MOST).map((id) => loader.nameOf(id)));
  const more = out.length > names.length ? ` and ${out.length - names.length} more` : '';
  const blocks: Block[] = [
    { rows },
    { paragraph: out.length > 0 ? `Out: ${names.join(', ')}${more}.` : 'Nobody is out.' },
  ];
  const outIn = match.eliminations.get(seatId)?.round ?? Infinity;
  if (outIn < number) return blocks;
  const own = round.throws.has(seatId) ? `You threw ${thrown(round, seatId)}` : 'You did not throw';
  return [{ paragraph: `${own}, and you are ${outIn === number ? 'out' : 'still in'}.` }, ...blocks];
}

async function duelResult(
  loader: Loader,
  { match, seatId }: MatchView,
  round: ClosedRound,
): Promise<Block[]> {
  const opponent = opponentOf(match, seatId) ?? '';
  const name = await loader.nameOf(opponent);
  const points = (id: string): number =>
    match.rounds.take(round.number).count(({ scorerId }) => scorerId === id);
  const scorer = round.scorerId === seatId ? 'You' : name;
  return [
    { paragraph: round.scorerId === null ? 'The round was tied.' : `${scorer} won the point.` },
    {
      rows: [
        ['You threw', thrown(round, seatId)],
        [`${name} threw`, thrown(round, opponent)],
        ['Score', `${points(seatId)}–${points(opponent)}`],
      ],
    },
  ];
}

export function roundResult(loader: Loader, view: MatchView, round: ClosedRound): Promise<Block[]> {
  return round.dividend ? fieldResult(loader, view, round) : duelResult(loader, view, round);
}
