import { useRef, useState } from 'react';
import { query } from '@/api/browser';
import { type RaceFragment, type RacePageLiveSubscriptionVariables, WhatIfQuery } from '@/generated/graphql';

/** The winner by fixture id. Null is a draw. */
export type Picks = Readonly<Record<string, string | null>>;

interface Answer {
  picks: Picks;
  /** The race as it stood when this was asked. */
  from: RaceFragment;
  race?: RaceFragment | undefined;
  error?: string;
}

interface WhatIf {
  picks: Picks;
  /** To the latest picks that have one. */
  answer: Answer | undefined;
  suppose(picks: Picks, from: RaceFragment): void;
}

/** One question is out at a time. Taps that come meanwhile are asked together after it. */
export function useWhatIf(variables: RacePageLiveSubscriptionVariables): WhatIf {
  const [picks, setPicks] = useState<Picks>({});
  const [answer, setAnswer] = useState<Answer>();
  const wanted = useRef<Answer>(undefined);

  async function ask(asked: Answer): Promise<Answer | undefined> {
    const results = Object.entries(asked.picks).map(([fixtureId, winnerId]) => ({ fixtureId, winnerId }));
    if (results.length === 0) return undefined;
    return query(WhatIfQuery, { ...variables, results }).then(
      ({ stage }) => ({ ...asked, race: stage?.race?.whatIf }),
      (error: Error) => ({ ...asked, error: error.message }),
    );
  }

  async function suppose(next: Picks, from: RaceFragment): Promise<void> {
    const isBusy = wanted.current !== undefined;
    setPicks(next);
    wanted.current = { picks: next, from };
    while (!isBusy && wanted.current) {
      const asked: Answer = wanted.current;
      setAnswer(await ask(asked));
      if (wanted.current === asked) wanted.current = undefined;
    }
  }

  return { picks, answer, suppose: (next, from) => void suppose(next, from) };
}
