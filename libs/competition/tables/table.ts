import type { Card } from './card';
import { groupsOf, withRanks } from './groups';
import { isAmongTied, strengthOf, work, type TieBreak, type Working } from './tie-breaks';

export interface Row<C extends Card = Card> {
  readonly rank: number;
  readonly card: C;
  /** The last tie-break that separated this player from another. */
  readonly decidedBy: TieBreak | undefined;
  /** Every tie-break's arithmetic. One among the tied appears once for each group it was tried in. */
  workings(): Working[];
}

interface Contender<C> {
  readonly card: C;
  readonly decidedBy?: TieBreak;
  readonly tried: readonly Working[];
}

/** Ranks cards, given in seed order, by points and then by the tie-breaks. Players who stay tied share a rank, in the order given. */
export function rankTable<C extends Card>(cards: readonly C[], tieBreaks: readonly TieBreak[]): Row<C>[] {
  const strengths = new Map(cards.map((card) => [card.playerId, strengthOf(card)]));
  const seededAbove = new Map(cards.map(({ playerId }, index) => [playerId, cards.length - 1 - index]));

  function separate(group: Contender<C>[], step: number): Contender<C>[][] {
    const tieBreak = tieBreaks[step];
    if (group.length < 2 || tieBreak === undefined) return [group];
    const field = { strengths, seededAbove, tied: new Set(group.map(({ card }) => card.playerId)) };
    const worked = group.map((contender) => ({ contender, working: work(tieBreak, contender.card, field) }));
    const parts = groupsOf(worked, (a, b) => b.working.value - a.working.value);
    const split = parts.length > 1;
    // A smaller group has other matches among the tied, so those tie-breaks start again.
    const next = split && isAmongTied(tieBreak) ? tieBreaks.findIndex(isAmongTied) : step + 1;
    return parts.flatMap((part) =>
      separate(
        part.map(({ contender: { card, decidedBy, tried }, working }) => ({
          card,
          decidedBy: split ? tieBreak : decidedBy,
          tried: isAmongTied(tieBreak) ? [...tried, working] : tried,
        })),
        next,
      ),
    );
  }

  const level = groupsOf<Contender<C>>(
    cards.map((card) => ({ card, tried: [] })),
    ({ card: a }, { card: b }) =>
      Number(a.struckOut ?? false) - Number(b.struckOut ?? false) || b.points.compare(a.points),
  );
  return withRanks(level.flatMap((group) => separate(group, 0))).map(({ rank, card, decidedBy, tried }) => ({
    rank,
    card,
    decidedBy,
    workings: () =>
      tieBreaks.flatMap((tieBreak) =>
        isAmongTied(tieBreak)
          ? tried.filter((working) => working.tieBreak === tieBreak)
          : work(tieBreak, card, { strengths, seededAbove, tied: new Set() }),
      ),
  }));
}
