import type { TeamRoundFragment } from '@/generated/graphql';

type Conduct = Omit<TeamRoundFragment['conduct']['nodes'][number], 'player'>;

interface Verdict {
  readonly text: string;
  readonly tone?: 'good' | 'bad';
}

function onPledge({ pledge, earlierPledges, pledgeOutcome, callOutcome }: Conduct): Verdict | null {
  if (pledgeOutcome === 'BROKEN') return { text: 'Broke their word', tone: 'bad' };
  if (earlierPledges.length === 0) return pledge ? { text: 'Kept their word', tone: 'good' } : null;
  // To come round to the whip's call is no betrayal.
  const tone = callOutcome === 'KEPT' ? undefined : 'bad';
  return { text: pledge ? 'Switched their pledge' : 'Took back their pledge', tone };
}

function onCall({ callOutcome, earlierCalls, thrown }: Conduct): Verdict | null {
  if (callOutcome === 'KEPT') return { text: 'Followed the whip', tone: 'good' };
  if (callOutcome !== 'BROKEN') return null;
  // The whip may have switched after they threw.
  return earlierCalls.some((call) => call === thrown)
    ? { text: 'Followed an earlier call' }
    : { text: 'Defied the whip', tone: 'bad' };
}

/** What a revealed round says of a member. Praise is given only where there is nothing else to say. */
export function verdictsOn(conduct: Conduct): Verdict[] {
  if (conduct.thrown === null) return conduct.call || conduct.pledge ? [{ text: 'Did not throw' }] : [];
  const verdicts = [onPledge(conduct), onCall(conduct)].filter((verdict) => verdict !== null);
  const remarks = verdicts.filter(({ tone }) => tone !== 'good');
  return remarks.length > 0 ? remarks : verdicts.slice(0, 1);
}

/** Orders the members: betrayals, other remarks, the faithful, and those of whom nothing was asked. */
export function disloyalty(verdicts: readonly Verdict[]): number {
  return Math.max(0, ...verdicts.map(({ tone }) => (tone === 'bad' ? 3 : tone === 'good' ? 1 : 2)));
}
