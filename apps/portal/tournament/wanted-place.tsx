'use client';

// Someone who scans a code wants a place. The tab remembers that through whichever way in the league has.
import { useRouter } from 'next/navigation';
import { useEffect, useEffectEvent } from 'react';
import { useMutation } from '@/api/use-mutation';
import { LeagueJoinMutation } from '@/generated/graphql';

type Wish = 'place' | 'membership';

const keyOf = (wish: Wish, seasonId: string): string => `throwdown wants ${wish} ${seasonId}`;

// A browser that refuses storage costs its owner a tap.
function note(wish: Wish, seasonId: string): void {
  try {
    sessionStorage.setItem(keyOf(wish, seasonId), 'yes');
  } catch {
    return;
  }
}

/** Whether this tab had the wish. It is then forgotten. */
export function takeWish(wish: Wish, seasonId: string): boolean {
  try {
    const had = sessionStorage.getItem(keyOf(wish, seasonId)) !== null;
    sessionStorage.removeItem(keyOf(wish, seasonId));
    return had;
  } catch {
    return false;
  }
}

interface WantedProps {
  seasonId: string;
  inviteCode: string;
  signedIn: boolean;
  /** The league would let them in as they are, so making an account or signing in was their last step. */
  mayJoin: boolean;
}

export function WantedPlace({ seasonId, inviteCode, signedIn, mayJoin }: WantedProps): null {
  const router = useRouter();
  const { run } = useMutation(LeagueJoinMutation);
  // If it is refused, as for a name that is on the roster, the page's own form asks what is needed.
  const join = useEffectEvent(
    async () => (await run({ inviteCode, ifOnRoster: 'REFUSE' })) && router.refresh(),
  );
  useEffect(() => {
    note('place', seasonId);
    if (!signedIn) note('membership', seasonId);
    else if (takeWish('membership', seasonId) && mayJoin) void join();
  }, [seasonId, signedIn, mayJoin]);
  return null;
}
