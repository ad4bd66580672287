export const LIMITS = {
  messageLength: 500,
  teamNameLength: 40,
  messagesPerMinute: 20,
  /** Everything but messages: calls, pledges, invitations, reports and so on. */
  actsPerMinute: 60,
  members: 500,
  teamsAtOnce: 10,
  teamsFounded: 10,
  joinsOfOneTeam: 5,
  mutes: 1000,
  openReports: 20,
  floorDaysAfterEnd: 7,
} as const;
