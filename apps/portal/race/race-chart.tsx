import { type ReactNode, useState } from 'react';
import { usePushed } from '@/api/use-pushed';
import { RaceHistoryLiveSubscription, type RaceHistoryLiveSubscriptionVariables } from '@/generated/graphql';
import { Section } from '@/ui/page';
import { Table } from '@/ui/table';
import { chanceText, type Goal, goalName, GOALS, goalsIn, mainGoal } from './goals';

const LINES = 4;
/** The latest points, which are all that fit beside a name on a phone. */
const NARROW_COLUMNS = 3;
const TICKS = [100, 75, 50, 25, 0];

interface ChartProps {
  variables: RaceHistoryLiveSubscriptionVariables;
  viewerId: string | undefined;
  /** What the last point is called. */
  end: string;
}

/** The chances from round to round of those who have come nearest to a goal, and of the viewer. */
export function RaceChart({ variables, viewerId, end }: ChartProps): ReactNode {
  const contenders = usePushed(RaceHistoryLiveSubscription, variables)?.raceUpdated.contenders.nodes ?? [];
  const [chosen, choose] = useState<Goal>();
  const rounds = [...new Set(contenders.flatMap(({ history }) => history.map(({ round }) => round)))].sort(
    (a, b) => a - b,
  );
  if (rounds.length === 0) return null;

  const goals = goalsIn(contenders[0]?.chances);
  const goal = chosen && goals.includes(chosen) ? chosen : mainGoal(contenders[0]?.chances);
  const labels = [...rounds.map((round) => (round === 0 ? 'Start' : String(round))), end];
  const cellAt = (at: number): string => (at < labels.length - NARROW_COLUMNS ? 'cross wide-only' : 'cross');
  const lines = contenders
    .map(({ player, chances, history }) => {
      const past = rounds.map((round) => history.find((each) => each.round === round)?.chances[goal] ?? null);
      const now = chances[goal] ?? 0;
      return { player, now, values: [...past, now], peak: Math.max(now, ...past.map(Number)) };
    })
    .sort((a, b) => b.now + b.peak - a.now - a.peak)
    .filter(({ player }, place) => place < LINES || player.id === viewerId)
    .sort((a, b) => b.now - a.now);

  return (
    <Section title="Round by round">
      {goals.length > 1 && (
        <div className="row" role="group" aria-label="Which chance">
          {goals.map((each) => (
            <button
              key={each}
              type="button"
              className="button small quiet race-choice"
              aria-pressed={each === goal}
              onClick={() => choose(each)}
            >
              {GOALS[each].short}
            </button>
          ))}
        </div>
      )}
      <div className="race-chart" aria-hidden>
        <div className="race-ticks">
          {TICKS.map((tick) => (
            <span key={tick}>{tick}%</span>
          ))}
        </div>
        <svg viewBox={`0 0 ${labels.length} 100`} preserveAspectRatio="none">
          {TICKS.map((tick) => (
            <line key={tick} x2={labels.length} y1={tick} y2={tick} />
          ))}
          {lines
            .map(({ player, values }, index) => (
              <polyline
                key={player.id}
                data-line={index}
                points={values
                  .flatMap((value, at) => (value === null ? [] : `${at + 0.5},${100 - 100 * value}`))
                  .join(' ')}
              />
            ))
            .reverse()}
        </svg>
        <div className="rank-axis">
          {labels.map((label) => (
            <span key={label}>{label}</span>
          ))}
        </div>
      </div>
      <Table
        label={`${goalName(goal)} after each round`}
        columns={['Player', ...labels.map((label, at) => ({ label, className: cellAt(at) }))]}
      >
        {lines.map(({ player, values }, index) => (
          <tr key={player.id}>
            <th scope="row" className="race-key">
              <svg viewBox="0 0 20 2" aria-hidden>
                <polyline data-line={index} points="0,1 20,1" />
              </svg>
              <bdi>{player.name}</bdi>
            </th>
            {values.map((value, at) => (
              <td key={at} className={`${cellAt(at)} small`}>
                {value !== null && chanceText(value, goal)}
              </td>
            ))}
          </tr>
        ))}
      </Table>
      <p className="small soft">{goalName(goal)} after each round, by the results and ratings of the time.</p>
    </Section>
  );
}
