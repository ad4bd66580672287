/** Signalled when a player is erased or a mention is blanked. A subscription that shows names or prose listens to it. */
export const erasureTopic = (leagueId: string): string => `erasure/${leagueId}`;
