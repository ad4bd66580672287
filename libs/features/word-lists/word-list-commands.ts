import type { Schema } from '@throwdown/graphql';
import { ok, refuse, type Result } from '@throwdown/kernel';
import { command, inLeague } from '@throwdown/runtime';
import { ownWords, wordListStream } from './word-list';

const MAX_OWN_WORDS = 10_000;
const MAX_WORD_LENGTH = 60;

const TOO_MANY_WORDS = refuse('LIMIT_REACHED', 'A league can add and ban at most 10,000 words.');

function readWords(typed: Schema.WordListUpdateInput['add'], field: string): Result<string[]> {
  if (typed && typed.length > MAX_OWN_WORDS) return TOO_MANY_WORDS;
  const words = (typed ?? []).map((word) =>
    word.normalize('NFD').replace(/\p{M}/gu, '').trim().toLowerCase(),
  );
  const unfit = words.find((word) => !/^[a-z]+$/.test(word) || word.length > MAX_WORD_LENGTH);
  if (unfit === undefined) return ok([...new Set(words)]);
  const message = `"${unfit.slice(0, MAX_WORD_LENGTH)}" cannot be thrown: a word has 1 to ${MAX_WORD_LENGTH} letters from A to Z.`;
  return refuse('INVALID_WORD', message, field);
}

export const ChangeWordList = command(
  'ORGANIZER',
  inLeague,
  async ({ log }, input: Schema.WordListUpdateInput, caller) => {
    const { leagueId } = input;
    const add = readWords(input.add, 'add');
    if (!add.ok) return add;
    const ban = readWords(input.ban, 'ban');
    if (!ban.ok) return ban;
    const reset = readWords(input.reset, 'reset');
    if (!reset.ok) return reset;
    const named = [...add.value, ...ban.value, ...reset.value].sort();
    const twice = named.find((word, index) => word === named[index + 1]);
    if (twice) return refuse('DUPLICATE_WORD', `"${twice}" is in two of the lists.`);

    return log.append(leagueId, caller, async (unit) => {
      const own = ownWords(await unit.load(wordListStream, leagueId));
      const change = {
        added: add.value.filter((word) => own.get(word) !== true),
        banned: ban.value.filter((word) => own.get(word) !== false),
        reset: reset.value.filter((word) => own.has(word)),
      };
      if (Object.values(change).every((words) => words.length === 0)) return ok({ leagueId });
      const data = { ...change, byAccountId: caller.accountId };
      const history = await unit.emit(wordListStream, leagueId, [{ type: 'WordListChanged', data }]);
      return ownWords(history).size > MAX_OWN_WORDS ? TOO_MANY_WORDS : ok({ leagueId });
    });
  },
);
