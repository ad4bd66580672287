import type { DeskCountsFragment } from '@/generated/graphql';

/** How many things on a desk need an organizer. */
export function waitingOnDesk(desk: Omit<DeskCountsFragment, 'name' | 'slug'>): number {
  const { appeals, refereeCases, messageReports, seasonAlerts, stalledMatches } = desk;
  return [appeals, refereeCases, messageReports, seasonAlerts, stalledMatches].reduce(
    (sum, { totalCount }) => sum + totalCount,
    0,
  );
}
