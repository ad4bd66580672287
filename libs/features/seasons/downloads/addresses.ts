import type { Platform } from '@throwdown/runtime';
import { linkTo } from '@throwdown/settings';

/** The routes of feeds and downloads. People subscribe to them, so they never change. */
export const ROUTES = {
  seasonCalendar: '/seasons/:id/calendar.ics',
  playerCalendar: '/players/:id/calendar.ics',
  seasonStandings: '/seasons/:id/standings.csv',
  stageStandings: '/stages/:id/standings.csv',
} as const;

export function addressOf({ settings }: Platform, route: keyof typeof ROUTES, id: string): string {
  return linkTo(settings, ROUTES[route].replace(':id', id));
}
