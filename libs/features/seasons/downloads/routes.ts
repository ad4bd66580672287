/** The paths of feeds and downloads. People subscribe to them, so they never change. */
export const ROUTES = {
  seasonCalendar: (id: string): string => `/seasons/${id}/calendar.ics`,
  playerCalendar: (id: string): string => `/players/${id}/calendar.ics`,
  agreedTime: (matchId: string): string => `/matches/${matchId}/time.ics`,
  seasonStandings: (id: string): string => `/seasons/${id}/standings.csv`,
  stageStandings: (id: string): string => `/stages/${id}/standings.csv`,
};
