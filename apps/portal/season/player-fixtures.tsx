import { PlayEarly } from '@/meet/early-play';
import type { ReactNode } from 'react';
import { found, query } from '@/api/server';
import { PlayerFixturesQuery } from '@/generated/graphql';
import { Section } from '@/ui/page';
import { FixtureLine, Window } from './fixture-line';
import { CalendarFeed } from './take-away';

const SHOWN = 6;

export async function PlayerFixtures({ playerId }: { playerId: string }): Promise<ReactNode> {
  const { fixtures, calendarUrl, isViewer } = found(
    (await query(PlayerFixturesQuery, { id: playerId })).player,
  );
  if (fixtures.totalCount === 0) return null;
  // A fixture with no date sorts last.
  const soonest = fixtures.nodes.toSorted((a, b) => (a.opensAt ?? 'Z').localeCompare(b.opensAt ?? 'Z'));
  return (
    <Section id="fixtures" title="Fixtures" aside={`${fixtures.totalCount} to play`}>
      <div className="columns">
        <ul className="fixtures">
          {soonest
            .filter(
              ({ proposal, mayAskForTime }, index) =>
                index < SHOWN || (isViewer && (proposal ?? mayAskForTime)),
            )
            .map((fixture) => (
              <li key={fixture.id}>
                <FixtureLine fixture={fixture} />
                <p className="fixture-note">
                  <bdi>{fixture.stage.name}</bdi>, {fixture.name}
                  {fixture.status === 'PLAYING' && fixture.table && ` · Table ${fixture.table}`}
                  {fixture.opensAt && (
                    <>
                      {' '}
                      · <Window {...fixture} />
                    </>
                  )}
                </p>
                {isViewer && <PlayEarly fixture={fixture} ownId={playerId} />}
              </li>
            ))}
        </ul>
        <CalendarFeed url={calendarUrl} />
      </div>
    </Section>
  );
}
