import type { MatchFragment } from '@/generated/graphql';

/** Whether a player has sealed a throw in the open round. In a large field it is known only of the viewer. */
export function hasThrown({ wait, viewerSeat: own }: MatchFragment, playerId: string): boolean {
  if (own?.player.id === playerId && own.sealedThrow) return true;
  return wait?.thrownBy?.some(({ id }) => id === playerId) ?? false;
}
