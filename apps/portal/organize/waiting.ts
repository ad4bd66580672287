import type { DeskCountsFragment } from '@/generated/graphql';

/** How many things on a desk need an organizer. */
export function waitingOnDesk(desk: Omit<DeskCountsFragment, 'name' | 'slug'>): number {
  const { appeals, refereeCases, messageReports, seasonAlerts, stalledMatches, timeRequests } = desk;
  return [appeals, refereeCases, messageReports, seasonAlerts, stalledMatches, timeRequests].reduce(
    (sum, { totalCount }) => sum + totalCount,
    (desk.joinRequests?.totalCount ?? 0) + desk.disputedMatches.totalCount,
  );
}
