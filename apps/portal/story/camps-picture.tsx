import type { ReactNode } from 'react';
import type { StoryFragment, StoryRoundFragment } from '@/generated/graphql';
import { HandIcon, handOf } from '@/ui/hand';
import { Link } from '@/ui/link';
import { absentFrom } from './account';

/** The part of a row's width that its camps share evenly, so that a camp of one has room for its label. */
const EVEN_PART = 0.55;

const ABSENT = 'ABSENT';

/** Where a camp starts and how wide it is, in hundredths of its row. */
function placesOf(round: StoryRoundFragment): Map<string, { start: number; width: number; count: number }> {
  const camps = [...round.camps, { choice: ABSENT, count: absentFrom(round) }].filter(
    ({ count }) => count > 0,
  );
  const total = camps.reduce((sum, { count }) => sum + count, 0);
  let end = 0;
  return new Map(
    camps.map(({ choice, count }) => {
      const width = 100 * (EVEN_PART / camps.length + ((1 - EVEN_PART) * count) / total);
      end += width;
      return [choice, { start: end - width, width, count }];
    }),
  );
}

function Ribbons({ before, round }: Record<'before' | 'round', StoryRoundFragment>): ReactNode {
  const [above, below] = [placesOf(before), placesOf(round)];
  /** Takes the next stretch of a camp's edge. */
  function take(places: typeof above, choice: string, count: number): [number, number] {
    const place = places.get(choice) ?? { start: 0, width: 0, count };
    const start = place.start;
    place.start += (place.width * count) / place.count;
    return [start, place.start];
  }
  return (
    <svg viewBox="0 0 100 2" preserveAspectRatio="none" aria-hidden>
      {round.shifts.map(({ from, to, count }) => {
        const [[a, b], [c, d]] = [take(above, from, count), take(below, to, count)];
        const path = `M${a} 0C${a} 1 ${c} 1 ${c} 2H${d}C${d} 1 ${b} 1 ${b} 0Z`;
        return <path key={from + to} data-hand={to} d={path} />;
      })}
    </svg>
  );
}

/** A row of camps for each round, joined by ribbons as wide as those who moved. */
export function CampsPicture({ matchId, story }: { matchId: string; story: StoryFragment }): ReactNode {
  return (
    <ol className="story-camps">
      {story.rounds.map((round, at) => {
        const { number, camps, winnerChoice } = round;
        const [before, places] = [story.rounds[at - 1], placesOf(round)];
        const absent = camps.length > 0 && places.get(ABSENT);
        const turned = story.turningPoint?.round === number;
        return (
          <li key={number} data-turned={turned}>
            {before && <Ribbons before={before} round={round} />}
            <Link
              href={`/matches/${matchId}?round=${number}`}
              aria-label={`Round ${number}${turned ? ', the turning point' : ''}`}
            >
              {number}
            </Link>
            <p>
              {camps.length === 0 && 'Nobody threw'}
              {camps.map(({ choice, count, out }) => (
                <span
                  key={choice}
                  data-hand={choice}
                  data-out={out}
                  style={{ width: `${places.get(choice)?.width}%` }}
                >
                  <HandIcon hand={handOf(choice)} labelled />
                  {count.toLocaleString('en')}
                  {out && <small>out</small>}
                  {choice === winnerChoice && (
                    <span role="img" aria-label="with the winner">
                      ★
                    </span>
                  )}
                </span>
              ))}
              {absent && (
                <span className="absent" data-out style={{ width: `${absent.width}%` }}>
                  {absent.count.toLocaleString('en')}
                  <small>no throw</small>
                </span>
              )}
            </p>
          </li>
        );
      })}
    </ol>
  );
}
