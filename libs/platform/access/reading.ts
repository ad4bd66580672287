/** Whether one reader may read a league. */
export type MayRead = (leagueId: string) => Promise<boolean>;

interface InLeague {
  readonly leagueId: string;
}

interface MaybeInLeague {
  readonly leagueId: string | null;
}

/**
 * Says which league a read belongs to, and so how to keep it from someone who may not read that league. A read by id
 * then finds nothing. A read within a league is refused: its key can only have come from something that was hidden.
 */
export interface Belonging<Key, Answer> {
  readonly leagueOfKey?: (key: Key) => string;
  readonly leaguesOfAnswer?: (answer: Answer) => readonly MaybeInLeague[];
}

/** The key is a league's id. */
export const LEAGUE_IS_KEY: Belonging<string, unknown> = { leagueOfKey: (leagueId) => leagueId };

/** The key has a `leagueId`. */
export const LEAGUE_IN_KEY: Belonging<InLeague, unknown> = { leagueOfKey: ({ leagueId }) => leagueId };

/** The answer is null, or has a `leagueId`, or is a list of things that do. A null `leagueId` hides it from nobody. */
export const LEAGUE_IN_ANSWER: Belonging<unknown, MaybeInLeague | readonly MaybeInLeague[] | null> = {
  leaguesOfAnswer: (answer) => (answer === null ? [] : 'leagueId' in answer ? [answer] : answer),
};

/** For what is in no league, such as an account. A command can declare it too. */
export const NO_LEAGUE = { leagueOfKey: undefined, leaguesOfAnswer: undefined } as const;

/** Stands for the answer to a key whose league the reader may not read. */
export const HIDDEN = Symbol('hidden');

/** What a reader is shown of some answers, given in the order of their keys. Other readers share them, so none is changed. */
export async function shownTo<Key, Answer>(
  mayRead: MayRead,
  { leagueOfKey, leaguesOfAnswer }: Belonging<Key, Answer>,
  keys: readonly Key[],
  answers: readonly Answer[],
): Promise<readonly unknown[]> {
  const leagueIds = new Set(leagueOfKey && keys.map(leagueOfKey));
  for (const { leagueId } of leaguesOfAnswer ? answers.flatMap(leaguesOfAnswer) : [])
    if (leagueId !== null) leagueIds.add(leagueId);
  const hidden = new Set<string | null>();
  await Promise.all([...leagueIds].map(async (id) => (await mayRead(id)) || hidden.add(id)));
  if (hidden.size === 0) return answers;

  return answers.map((answer, index) => {
    if (leagueOfKey) return hidden.has(leagueOfKey(keys[index] as Key)) ? HIDDEN : answer;
    const shown = leaguesOfAnswer?.(answer).filter(({ leagueId }) => !hidden.has(leagueId)) ?? [];
    return Array.isArray(answer) ? shown : (shown[0] ?? null);
  });
}

/** Signalled when someone may have lost the right to read a league. Its open subscriptions are then checked at once. */
export const accessTopic = (leagueId: string): string => `access/${leagueId}`;
