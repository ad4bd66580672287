import { useSubscription } from '@/api/use-subscription';
import { MatchPresenceSubscription } from '@/generated/graphql';
import { useVisible } from './use-visible';

/** Tells the site that a player has this board before them, so that it neither pushes nor mails them about it. */
export function usePresence(matchId: string, seated: boolean): void {
  const visible = useVisible();
  useSubscription(MatchPresenceSubscription, seated && visible ? { matchId } : null, () => undefined);
}
