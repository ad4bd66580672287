import type { ReactNode } from 'react';

const MOST_TICKS = 10;

interface Props {
  /** The first player's, before the first round and after each. */
  chances: number[];
  names: string[];
  /** The rounds that the review remarks on. */
  marked: number[];
}

const percent = (chance: number): number => Math.round(100 * chance);

/** The line rises as the first player's chances do. It needs no script. */
export function ChancesGraph({ chances, names: [first, second], marked }: Props): ReactNode {
  const rounds = chances.length - 1;
  const points = chances.map((chance, round) => `${round},${100 - percent(chance)}`).join(' ');
  const label = `${first}’s chance of winning, at the start and after each round: ${chances.map(percent).join('%, ')}%`;
  const step = [1, 2, 5, 10, 20, 50, 100].find((each) => rounds / each <= MOST_TICKS) ?? rounds;
  const ticks = Array.from({ length: Math.floor(rounds / step) }, (_, at) => (at + 1) * step);
  const left = (round: number): string => `${(100 * round) / rounds}%`;
  return (
    <figure className="chances-graph small">
      <p>
        100% for <bdi>{first}</bdi>
      </p>
      <div>
        <svg viewBox={`0 0 ${rounds} 100`} preserveAspectRatio="none" role="img" aria-label={label}>
          {ticks.map((round) => (
            <line key={round} className="tick" x1={round} x2={round} y1={0} y2={100} />
          ))}
          <polygon points={`0,50 ${points} ${rounds},50`} />
          <line x1={0} x2={rounds} y1={50} y2={50} />
          <polyline points={points} />
        </svg>
        {marked.map((round) => (
          <i key={round} style={{ left: left(round), bottom: `${percent(chances[round] ?? 0)}%` }} />
        ))}
      </div>
      <div className="rounds soft figure" aria-hidden>
        {ticks.map((round) => (
          <span key={round} style={{ left: left(round) }}>
            {round}
          </span>
        ))}
      </div>
      <figcaption className="row spread">
        <span>
          100% for <bdi>{second}</bdi>
        </span>
        <span className="soft">By round{marked.length > 0 && ', slips dotted'}</span>
      </figcaption>
    </figure>
  );
}
