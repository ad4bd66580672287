import { loadDictionary } from '@throwdown/dictionary';
import { newId } from '@throwdown/event-log';
import { unwrap } from '@throwdown/kernel';
import { pick, type Random } from '@throwdown/random';
import { type Entry, entriesOf } from '@throwdown/rating';
import { type RefereedGrid, refereeGrid } from '@throwdown/referee';

function someOf(playerIds: readonly string[], count: number, random: Random): string[] {
  const chosen = new Set<string>();
  while (chosen.size < count) chosen.add(pick(playerIds, random));
  return [...chosen];
}

/** Who goes out in each round of a game: up to half of those who are left. */
function exits(playerIds: readonly string[], random: Random): string[][] {
  const left = [...playerIds];
  const rounds = [];
  while (left.length > 1) rounds.push(left.splice(0, 1 + Math.floor((random() * left.length) / 2)));
  return rounds;
}

export function diplomaticGame(playerIds: readonly string[], at: number, random: Random): RefereedGrid {
  const seated = someOf(playerIds, 20, random);
  const rounds = exits(seated, random);
  const rows = seated.map((playerId) => {
    const out = rounds.findIndex((round) => round.includes(playerId));
    return { playerId, cells: out < 0 ? rounds.map(() => 'R') : [...Array<string>(out).fill('R'), 'S'] };
  });
  const times = { startedAt: at, endedAt: at };
  return unwrap(
    refereeGrid({ matchId: newId(), game: 'DIPLOMATIC_RPS', rows, lexicon: loadDictionary(), ...times }),
  );
}

export function wordMatch(playerIds: readonly string[], at: number, random: Random): RefereedGrid {
  const rows = someOf(playerIds, 2, random).map((playerId, seat) => ({
    playerId,
    cells: [...(seat ? 'CACKLE' : 'BUNDLE')].slice(0, 4),
  }));
  const times = { startedAt: at, endedAt: at };
  return unwrap(
    refereeGrid({ matchId: newId(), game: 'WORD_RPS', rows, lexicon: loadDictionary(), ...times }),
  );
}

/** A Diplomatic game of all these players, as ratings see it. */
export function entriesOfAll(playerIds: readonly string[], at: number, random: Random): Entry[] {
  const shuffled = playerIds.map((id) => ({ id, order: random() })).sort((a, b) => a.order - b.order);
  let survivors = playerIds.length;
  const rounds = exits(
    shuffled.map(({ id }) => id),
    random,
  ).map((eliminated) => {
    survivors -= eliminated.length;
    return { at, eliminated, survivors };
  });
  const terms = { matchId: `${at}`, game: 'DIPLOMATIC_RPS', system: 'ANTES', rated: true } as const;
  return entriesOf({ ...terms, playerIds, position: at, rounds, leaving: [], outcome: null, endedAt: at });
}
