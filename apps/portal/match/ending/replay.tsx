import { useSearchParams } from 'next/navigation';
import type { MouseEvent, ReactNode } from 'react';
import { shownRound } from '../shown-round';
import { useKeys } from '../throwing/use-keys';

/** The round on show is in the address, so a moment of a match can be shared, or read without JavaScript. */
export function useShownRound(latest: number): number {
  return shownRound(useSearchParams().get('round'), latest);
}

interface ReplayProps {
  round: number;
  latest: number;
  /** Called just before the round on show changes. */
  onStep(): void;
}

export function Replay({ round, latest, onStep }: ReplayProps): ReactNode {
  const search = useSearchParams();

  function address(to: number): string {
    const next = new URLSearchParams(search);
    if (to < latest) next.set('round', String(Math.max(0, to)));
    else next.delete('round');
    return `?${next}`;
  }

  function go(to: number): void {
    onStep();
    history.replaceState(null, '', address(to));
  }

  useKeys((event, target) => {
    // Arrows belong to the letter keys, and to a table that scrolls.
    if (target.closest('input, .table-scroll')) return;
    if (event.key === 'ArrowLeft') go(round - 1);
    if (event.key === 'ArrowRight') go(round + 1);
  });

  function step(label: string, to: number, path: string): ReactNode {
    function follow(event: MouseEvent): void {
      event.preventDefault();
      go(to);
    }
    const idle = to === round || to < 0 || to > latest;
    return (
      <a
        className="button quiet small"
        href={address(to)}
        aria-label={label}
        aria-disabled={idle}
        onClick={follow}
      >
        <svg viewBox="0 0 12 12" width="12" height="12" fill="currentColor" aria-hidden>
          <path d={path} />
        </svg>
      </a>
    );
  }

  return (
    <nav className="replay" aria-label="Replay">
      {step('To the start', 0, 'M1 1h2v10H1zm10 0v10L3 6z')}
      {step('Previous round', round - 1, 'M10 1v10L2 6z')}
      <span className="figure small" style={{ width: `${Math.max(13, 9 + 2 * String(latest).length)}ch` }}>
        {round === 0 ? 'Before round 1' : `Round ${round} of ${latest}`}
      </span>
      {step('Next round', round + 1, 'M2 1v10l8-5z')}
      {step('To the latest round', latest, 'M9 1h2v10H9zM1 1v10l8-5z')}
    </nav>
  );
}
