import type { SignUpStatus, SignUpTermsFragment } from '@/generated/graphql';
import { useNow } from '@/ui/time';

export interface Phase {
  status: SignUpStatus;
  checkingIn: boolean;
}

/** Nothing is pushed when one of a sign-up's times comes, so the page follows the clock. */
export function usePhase(
  { status, opensAt, closesAt, checkInOpensAt }: SignUpTermsFragment,
  renderedAt: number,
): Phase {
  const now = useNow() ?? renderedAt;
  const hasCome = (at: string | null): boolean => at !== null && Date.parse(at) <= now;
  if (status === 'ENDED') return { status, checkingIn: false };
  const opened = status !== 'SCHEDULED' || hasCome(opensAt);
  return {
    status: status === 'CLOSED' || hasCome(closesAt) ? 'CLOSED' : opened ? 'OPEN' : 'SCHEDULED',
    checkingIn: hasCome(checkInOpensAt),
  };
}
