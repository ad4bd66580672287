import { useEffect, useState, type ReactNode } from 'react';
import type { MatchFragment } from '@/generated/graphql';
import { type Hand, HAND_NAMES, HandIcon, HANDS } from '@/ui/hand';
import { useHydrated } from '@/ui/time';
import { useOwnThrow } from './own-throw';
import { useKeys } from './use-keys';

const REST_MS = 800;

/** A round can close between the halves of a slow double tap, so the hand that was tapped rests as the next opens. */
function useRestingHand(round: number): [resting: Hand | null, tapped: (hand: Hand) => void] {
  const [last, setLast] = useState<{ round: number; hand: Hand } | null>(null);
  const resting = last && last.round < round ? last.hand : null;
  useEffect(() => {
    if (!resting) return;
    const timer = setTimeout(() => setLast(null), REST_MS);
    return () => clearTimeout(timer);
  }, [resting]);
  return [resting, (hand) => setLast({ round, hand })];
}

export function HandButtons({ match }: { match: MatchFragment }): ReactNode {
  const hydrated = useHydrated();
  const { choice, send, receipt } = useOwnThrow(match, 'Your throw. Nobody sees it until the round closes.');
  const [resting, tapped] = useRestingHand(match.closedRoundCount);

  function tap(hand: Hand): void {
    if (hand === resting) return;
    tapped(hand);
    send(hand);
  }

  useKeys((event) => {
    const hand = HANDS.find((each) => each[0] === event.key.toUpperCase());
    if (hand && !event.repeat) send(hand);
  });

  return (
    <div className="stack-s">
      <div className="hand-buttons" role="group" aria-label="Your throw">
        {HANDS.map((hand) => (
          <button
            key={hand}
            type="button"
            data-hand={hand}
            disabled={!hydrated}
            aria-disabled={hand === resting}
            aria-pressed={choice === hand}
            aria-keyshortcuts={hand[0]}
            onClick={() => tap(hand)}
          >
            <HandIcon hand={hand} />
            {HAND_NAMES[hand]}
            <kbd aria-hidden>{hand[0]}</kbd>
          </button>
        ))}
      </div>
      {receipt}
    </div>
  );
}
