import { createContext, use, useEffect, useState } from 'react';
import { query } from '@/api/browser';
import type { Operation } from '@/api/operation';
import type { MatchFragment, PlayerNameFragment, TalkFragment } from '@/generated/graphql';

export type Pane =
  | { kind: 'floor' | 'conversations' | 'teams' }
  | { kind: 'team'; teamId: string }
  | { kind: 'private'; player: PlayerNameFragment };

/** What every part of a game's talk shares. */
export interface Room {
  match: MatchFragment;
  talk: TalkFragment;
  /** The viewer is a player of the league, and so can mute and report. */
  inLeague: boolean;
  /** Changes whenever what is on show may be out of date. */
  version: string;
  reload(): void;
  show(pane: Pane): void;
}

export const RoomContext = createContext<Room | null>(null);

export function useRoom(): Room {
  const room = use(RoomContext);
  if (!room) throw new Error('This belongs inside the talk of a game.');
  return room;
}

/**
 * A query's last answer, asked for again whenever `version` changes, and not at all while that is null. One that
 * fails is asked again when the connection comes back, since the subscription then fires.
 */
export function useAnswer<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
  version: string | null,
): Result | undefined {
  const [answer, setAnswer] = useState<{ askedAt: number; data: Result }>();
  const key = JSON.stringify(variables);
  useEffect(() => {
    if (version === null) return;
    const askedAt = performance.now();
    query(operation, JSON.parse(key)).then(
      (data) => setAnswer((had) => (had && had.askedAt > askedAt ? had : { askedAt, data })),
      () => undefined,
    );
  }, [operation, key, version]);
  return answer?.data;
}
