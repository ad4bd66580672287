'use client';

import type { ReactNode } from 'react';
import { useLive } from '@/api/use-live';
import {
  ScheduleLiveSubscription,
  type RoundFixturesFragment,
  type ScheduleFragment,
} from '@/generated/graphql';
import { withSearch } from '@/ui/address';
import { groupBy } from '@/ui/group';
import { Link } from '@/ui/link';
import { Empty, Section } from '@/ui/page';
import { Time } from '@/ui/time';
import { RoundFixtures } from './fixtures';
import { seasonPath, stagePath } from './paths';
import { SeasonHead } from './season-head';
import type { SeasonLeague } from './shown';
import { chosenSlot, slotsOf, type Slot } from './slots';
import { listOf } from './wording';

function SlotLine({ slot, path, current }: { slot: Slot; path: string; current: boolean }): ReactNode {
  const byName = groupBy(slot.rounds, ({ round }) => round.name);
  return (
    <li className="dated small" aria-current={current}>
      <Link href={withSearch(path, { from: slot.key })}>
        {slot.opensAt ? <Time at={slot.opensAt} show="date" /> : 'To follow'}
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

interface ScheduleProps {
  league: SeasonLeague;
  rendered: ScheduleFragment;
  /** The key of the slot that the address asks for. */
  from: string | undefined;
  /** The fixtures of the slot that was rendered, by stage. */
  rounds: Record<string, RoundFixturesFragment | null>;
  /** The rest of the side column. */
  children: ReactNode;
}

export function Schedule({ league, rendered, from, rounds, children }: ScheduleProps): ReactNode {
  const { slug } = league;
  const season = {
    ...useLive(ScheduleLiveSubscription, { id: rendered.id }, rendered, (pushed) => pushed.seasonUpdated),
    league,
  };
  const slots = slotsOf(season.stages);
  const shown = chosenSlot(slots, from);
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
                stageId={stage.id}
                rendered={rounds[stage.id] ?? null}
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
          {children}
        </div>
      </div>
    </>
  );
}
