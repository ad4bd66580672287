import type { ReactNode } from 'react';
import type { StagePreviewFragment } from '@/generated/graphql';
import { Window } from '@/season/fixtures/fixture-line';
import { count, isolate } from '@/ui/format';
import { Stats } from '@/ui/page';
import { Time } from '@/ui/time';

const MOST_PAIRS = 12;

export interface NamedPreview {
  name: string;
  preview: StagePreviewFragment;
}

type Round = StagePreviewFragment['rounds'][number];

/** The rounds as bars on a line of time that runs from `first` to `last`. */
function Bars({ rounds, first, last }: { rounds: Round[]; first: string; last: string }): ReactNode {
  const share = (from: string, to: string): string =>
    `${(100 * (Date.parse(to) - Date.parse(from))) / (Date.parse(last) - Date.parse(first))}%`;
  return (
    <span className="timeline" aria-hidden>
      {rounds.map(
        ({ number, opensAt, closesAt }) =>
          opensAt &&
          closesAt && (
            <span key={number} style={{ left: share(first, opensAt), width: share(opensAt, closesAt) }}>
              {number}
            </span>
          ),
      )}
    </span>
  );
}

function RoundLine({ round, zone }: { round: Round; zone: string }): ReactNode {
  const pairs = round.pairs
    .slice(0, MOST_PAIRS)
    .map((pair) => pair.map(({ name }) => isolate(name)).join(pair.length > 2 ? ', ' : ' v '));
  const more = round.pairs.length - pairs.length;
  return (
    <li className="small">
      <p>
        <strong>{round.name}</strong> <Window {...round} zone={zone} />
      </p>
      <p className="soft">
        {pairs.join(' · ')}
        {more > 0 && `, and ${more} more`}
      </p>
    </li>
  );
}

/** `zone` is the calendar's, so that the times read as they were typed. */
export function CalendarPreview({ stages, zone }: { stages: NamedPreview[]; zone: string }): ReactNode {
  const rounds = stages.flatMap(({ preview }) => preview.rounds);
  const times = rounds
    .flatMap(({ opensAt, closesAt }) => (opensAt && closesAt ? [opensAt, closesAt] : []))
    .sort();
  const [first, last] = [times[0], times.at(-1)];
  const matches = stages.reduce((sum, { preview }) => sum + preview.matchCount, 0);
  const dates: [string, ReactNode][] =
    first && last
      ? [
          ['Opens', <Time key="first" at={first} show="date" zone={zone} />],
          ['Ends', <Time key="last" at={last} show="date" zone={zone} />],
        ]
      : [];
  return (
    <>
      <Stats items={[...dates, ['Matches', matches.toLocaleString('en')]]} />
      <div>
        {stages.map(({ name, preview }, index) => (
          <details key={index} open={stages.length === 1}>
            <summary>
              <bdi>{name}</bdi>{' '}
              <span className="small soft">
                {count(preview.rounds.length, 'round')}, {count(preview.matchCount, 'match', 'matches')}
              </span>
              {first && last && <Bars rounds={preview.rounds} first={first} last={last} />}
            </summary>
            <ol className="list">
              {preview.rounds.map((round) => (
                <RoundLine key={round.number} round={round} zone={zone} />
              ))}
            </ol>
          </details>
        ))}
      </div>
    </>
  );
}
