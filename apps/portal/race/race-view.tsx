import { type ReactNode, useState } from 'react';
import { usePushed } from '@/api/use-pushed';
import { type RaceFragment, RacePageLiveSubscription, type StageFragment } from '@/generated/graphql';
import { isShownAsBracket } from '@/season/formats';
import type { SeasonLeague } from '@/season/shown';
import { isolate } from '@/ui/format';
import { Empty, Section } from '@/ui/page';
import { GOALS, goalsIn, isRunning } from './goals';
import { RaceChart } from './race-chart';
import { howWorkedOut, RaceTable, TOO_LARGE } from './race-table';
import { Stakes } from './stakes';
import { useWhatIf } from './use-what-if';
import { Moves, Picker } from './what-if';

const EXCHANGES = [1, 2, 3, 4];

function methodText(race: RaceFragment): string {
  const { playoff, contenders } = race;
  const goals = goalsIn(contenders.nodes[0]?.chances).map((goal) => GOALS[goal].noun);
  return [
    `Chances of ${new Intl.ListFormat('en-GB').format(goals)}, from ${howWorkedOut(race)}.`,
    playoff && `The title goes to the winner of ${isolate(playoff.name)}.`,
    'Words such as “Clinched” and “Out” appear only when no result can change them.',
  ]
    .filter(Boolean)
    .join(' ');
}

interface RaceProps {
  league: SeasonLeague;
  stage: StageFragment;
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
              canDraw={!isShownAsBracket(stage) && stage.play.settings.throws !== null}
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
                  <Moves race={race} to={followed} />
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
          {whatIf && (
            <div className="stack-s">
              <h3 className="kicker">If your picks came true</h3>
              <RaceTable league={league} rows={rows} from={race} />
            </div>
          )}
        </Section>
      )}
      <RaceChart variables={variables} viewerId={viewerId} end={isRunning(stage) ? 'Now' : 'End'} />
    </div>
  );
}
