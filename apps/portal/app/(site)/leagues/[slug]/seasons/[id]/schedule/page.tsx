import type { ReactNode } from 'react';
import { found, query } from '@/api/server';
import { ScheduleQuery } from '@/generated/graphql';
import { loadRound, loadSeason, seasonMetadata } from '@/season/load';
import { Schedule } from '@/season/fixtures/schedule';
import { chosenSlot, slotsOf } from '@/season/fixtures/slots';
import { CalendarFeed } from '@/season/take-away';
import { readSearch, type RouteProps } from '@/ui/address';

export const generateMetadata = seasonMetadata('Schedule');

export default async function SchedulePage(props: RouteProps<'slug' | 'id'>): Promise<ReactNode> {
  const season = await loadSeason(await props.params);
  const { from } = await readSearch(props);
  const rendered = found((await query(ScheduleQuery, { id: season.id })).season);
  const shown = chosenSlot(slotsOf(rendered.stages), from)?.rounds ?? [];
  const rounds = await Promise.all(
    shown.map(
      async ({ stage, round }) => [stage.id, await loadRound(stage.id, round.number, 'brief')] as const,
    ),
  );
  return (
    <Schedule league={season.league} rendered={rendered} from={from} rounds={Object.fromEntries(rounds)}>
      <CalendarFeed url={season.calendarUrl} />
      <p className="small soft">Each player’s page has a feed of their own fixtures.</p>
    </Schedule>
  );
}
