import type { ReactNode } from 'react';
import { RoundFixtures } from '@/season/fixtures';
import { loadRounds, loadSeason, seasonMetadata } from '@/season/load';
import { seasonPath, stagePath } from '@/season/paths';
import { SeasonHead } from '@/season/season-head';
import { currentSlot, slotsOf, type Slot } from '@/season/slots';
import { CalendarFeed } from '@/season/take-away';
import { listOf } from '@/season/wording';
import { readSearch, withSearch, type RouteProps } from '@/ui/address';
import { groupBy } from '@/ui/group';
import { Link } from '@/ui/link';
import { Empty, Section } from '@/ui/page';
import { Time } from '@/ui/time';

export const generateMetadata = seasonMetadata('Schedule');

function SlotLine({ slot, path, current }: { slot: Slot; path: string; current: boolean }): ReactNode {
  const byName = groupBy(slot.rounds, ({ round }) => round.name);
  return (
    <li className="dated small" aria-current={current}>
      <Link href={withSearch(path, { from: slot.key })}>
        {slot.opensAt ? <Time at={slot.opensAt} show="date" /> : 'No date'}
      </Link>
      <div>
        {[...byName].map(([name, rounds]) => (
          <p key={name}>
            <strong>{name}</strong>{' '}
            <span className="soft">
              {rounds.length > 2 ? `in ${rounds.length} stages` : listOf(rounds.map(({ stage }) => stage))}
            </span>
          </p>
        ))}
      </div>
    </li>
  );
}

export default async function SchedulePage(props: RouteProps<'slug' | 'id'>): Promise<ReactNode> {
  const season = await loadSeason(await props.params);
  const { slug } = season.league;
  const { from } = await readSearch(props);
  const slots = slotsOf(
    await Promise.all(season.stages.map(async (stage) => ({ stage, rounds: await loadRounds(stage.id) }))),
  );
  const shown = slots.find(({ key }) => key === from) ?? currentSlot(slots);
  const path = `${seasonPath(slug, season.id)}/schedule`;

  return (
    <>
      <SeasonHead season={season} title="Schedule" deck="Times are in your own time zone." />
      <div className="columns">
        <div className="page">
          {!shown && (
            <Empty title="Nothing is scheduled">Fixtures appear once an organizer has set up a stage.</Empty>
          )}
          {shown?.rounds.map(({ stage, round }) => (
            <Section key={stage.id} title={<bdi>{stage.name}</bdi>}>
              <RoundFixtures
                stage={stage}
                number={round.number}
                more={withSearch(stagePath(slug, season.id, stage.id), {
                  view: 'fixtures',
                  round: String(round.number),
                })}
              />
            </Section>
          ))}
        </div>
        <div className="page">
          <Section title="The calendar">
            <ol className="list slots">
              {slots.map((slot) => (
                <SlotLine key={slot.key} slot={slot} path={path} current={slot === shown} />
              ))}
            </ol>
          </Section>
          <CalendarFeed url={season.calendarUrl} />
          <p className="small soft">Each player’s page has a feed of their own fixtures.</p>
        </div>
      </div>
    </>
  );
}
