import { type ReactNode, useState } from 'react';
import { usePushed } from '@/api/use-pushed';
import { type RaceFragment, RacePageLiveSubscription, type StageOutlineFragment } from '@/generated/graphql';
import { isShownAsBracket } from '@/season/formats';
import type { SeasonLeague } from '@/season/shown';
import { count, isolate } from '@/ui/format';
import { Empty, Section } from '@/ui/page';
import { chanceText, isRunning } from './goals';
import { RaceChart } from './race-chart';
import { RaceTable, TOO_LARGE } from './race-table';
import { Stakes } from './stakes';
import { useWhatIf } from './use-what-if';
import { Picker } from './what-if';

const EXCHANGES = [1, 2, 3, 4];

function methodText({ runs, playoff }: RaceFragment): string {
  return [
    runs ? `From playing what is left ${count(runs, 'time')}.` : 'From counting every way that it can end.',
    playoff && `The title goes to the winner of ${isolate(playoff.name)}.`,
    'A word in place of a figure means that no result can change it.',
  ]
    .filter(Boolean)
    .join(' ');
}

interface RaceProps {
  league: SeasonLeague;
  stage: StageOutlineFragment;
}

export function RaceView(props: RaceProps): ReactNode {
  const [exchange, setExchange] = useState<number>();
  if (props.stage.status === 'DRAFT' || props.stage.status === 'WAITING')
    return (
      <Empty title="The race has not begun">Everyone’s chances appear here when the stage starts.</Empty>
    );
  return <Race key={exchange} {...props} exchange={exchange} onExchange={setExchange} />;
}

function Race({
  league,
  stage,
  exchange,
  onExchange,
}: RaceProps & { exchange: number | undefined; onExchange(count: number): void }): ReactNode {
  const variables = { id: stage.id, exchange };
  const race = usePushed(RacePageLiveSubscription, variables)?.raceUpdated;
  const { picks: all, answer, suppose } = useWhatIf(variables);
  if (!race)
    return (
      <p className="soft" role="status">
        Working out the chances…<noscript> This needs JavaScript.</noscript>
      </p>
    );
  if (race.method === 'TOO_LARGE') return <Empty title="The field is too large">{TOO_LARGE}</Empty>;

  const viewerId = league.viewerPlayer?.id;
  const fixtures = race.openFixtures.nodes;
  // A real result takes the place of a supposed one.
  const picks = Object.fromEntries(
    Object.entries(all).filter(([id]) => fixtures.some((each) => each.id === id)),
  );
  const picked = Object.keys(picks).length;
  const supposed = picked > 0 ? answer : undefined;
  const isStale = supposed !== undefined && supposed.from !== race;
  const whatIf = isStale ? undefined : supposed?.race;
  const rows = whatIf?.contenders.nodes ?? [];
  const followed = rows.find(({ player }) => player.id === viewerId) ?? rows[0];

  return (
    <div className="page">
      <div className="stack">
        <RaceTable league={league} rows={race.contenders.nodes} />
        <p className="small soft">{methodText(race)}</p>
        {race.promoted + race.relegated > 0 && (
          <label className="row small">
            Places up and down between divisions
            <select
              className="input race-exchange"
              value={exchange ?? 1}
              onChange={({ target }) => onExchange(Number(target.value))}
            >
              {EXCHANGES.map((each) => (
                <option key={each}>{each}</option>
              ))}
            </select>
          </label>
        )}
      </div>
      {viewerId && isRunning(stage) && <Stakes stageId={stage.id} playerId={viewerId} exchange={exchange} />}
      {fixtures.length > 0 && (
        <Section title="What if" aside="Pick winners. Only you see this.">
          <div>
            <Picker
              fixtures={fixtures}
              canDraw={!isShownAsBracket(stage)}
              picks={picks}
              onChange={(next) => suppose(next, race)}
            />
          </div>
          {picked > 0 && (
            <div className="what-if-bar">
              <span role="status">
                {supposed?.picks !== all ? (
                  'Working it out…'
                ) : whatIf && followed ? (
                  <>
                    <bdi>{followed.player.name}</bdi>, title:{' '}
                    <strong>{chanceText(followed.chances.title, 'title')}</strong>
                  </>
                ) : (
                  (supposed.error ?? 'The race has moved on.')
                )}
              </span>
              {supposed?.picks === all && !whatIf && (
                <button type="button" className="button small" onClick={() => suppose(picks, race)}>
                  Try again
                </button>
              )}
              <button type="button" className="button small quiet" onClick={() => suppose({}, race)}>
                Clear
              </button>
            </div>
          )}
          {whatIf && <RaceTable league={league} rows={rows} from={race} />}
        </Section>
      )}
      <RaceChart variables={variables} viewerId={viewerId} end={isRunning(stage) ? 'Now' : 'End'} />
    </div>
  );
}
