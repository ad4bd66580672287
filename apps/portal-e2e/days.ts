// Counted from one moment, so that a spec that runs over midnight means the same day throughout.
const START = Date.now();

export const inDays = (days: number): string => new Date(START + days * 86_400_000).toISOString();

/** As 2027-01-31, in UTC. */
export const dayAfter = (days: number): string => inDays(days).slice(0, 10);
