import type { ReactNode } from 'react';

interface Props {
  /** The first player's, before the first round and after each. */
  chances: number[];
  names: string[];
}

const percent = (chance: number): number => Math.round(100 * chance);

/** The line rises as the first player's chances do. It needs no script. */
export function ChancesGraph({ chances, names: [first, second] }: Props): ReactNode {
  const rounds = chances.length - 1;
  const points = chances.map((chance, round) => `${round},${100 - percent(chance)}`).join(' ');
  const label = `${first}’s chance of winning, at the start and after each round: ${chances.map(percent).join('%, ')}%`;
  return (
    <figure className="chances-graph">
      <bdi className="small">{first} wins</bdi>
      <svg viewBox={`0 0 ${rounds} 100`} preserveAspectRatio="none" role="img" aria-label={label}>
        <polygon points={`0,50 ${points} ${rounds},50`} />
        <line x1={0} x2={rounds} y1={50} y2={50} />
        <polyline points={points} />
      </svg>
      <figcaption className="row spread small">
        <bdi>{second} wins</bdi>
        <span className="soft">From the start to round {rounds}</span>
      </figcaption>
    </figure>
  );
}
