import type { ReactNode } from 'react';
import type { MatchFragment } from '@/generated/graphql';
import { HAND_NAMES, HandIcon, HANDS } from '@/ui/hand';
import { useHydrated } from '@/ui/time';
import { useOwnThrow } from './own-throw';
import { useKeys } from './use-keys';

export function HandButtons({ match }: { match: MatchFragment }): ReactNode {
  const hydrated = useHydrated();
  const { choice, send, receipt } = useOwnThrow(match, 'Your throw. Nobody sees it until the round closes.');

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
            aria-pressed={choice === hand}
            aria-keyshortcuts={hand[0]}
            onClick={() => send(hand)}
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
