import type { ReactNode } from 'react';
import type { SeatFragment } from '@/generated/graphql';
import { choiceName, handOf } from '@/ui/hand';
import { Badge, Section } from '@/ui/page';
import type { BoardProps } from '../board';
import { Tile } from '../tile';

type Step = NonNullable<SeatFragment['review']>['steps'][number];

function ReviewStep({ step }: { step: Step }): ReactNode {
  const { round, choice, sound, openLetters, openHands } = step;
  return (
    <li className="review-step" data-sound={sound}>
      <span className="figure small soft">{round}</span>
      <Tile choice={choice} />
      <div className="small">
        {openLetters.length === 0 ? (
          <span className="soft">No word was left to spell.</span>
        ) : (
          <p
            className="open-letters"
            role="img"
            aria-label={`Open: ${openLetters.map(choiceName).join(', ')}`}
          >
            {openLetters.map((letter) => (
              <span key={letter} data-hand={handOf(letter)}>
                {letter}
              </span>
            ))}
          </p>
        )}
        {!sound && openLetters.length > 0 && <p className="bad">A bluff: no word goes on like that.</p>}
        {sound && openHands.length === 1 && (
          <p className="soft">Only {openHands[0]?.toLowerCase()} was open.</p>
        )}
      </div>
    </li>
  );
}

/** After the match: where each text left the dictionary, and which letters were open at each throw. */
export function WordReview({ match, round }: BoardProps): ReactNode {
  const seats = match.seats.nodes;
  if (round === 0 || !seats.some(({ review }) => review)) return null;
  return (
    <Section title="Review" aside="Each throw, beside the letters that were open">
      <div className="halves">
        {seats.map(({ player, review }) => (
          <div key={player.id}>
            <h3 className="row">
              <bdi>{player.name}</bdi>
              {review?.leftDictionaryIn ? (
                <Badge tone="bad">Left the dictionary in round {review.leftDictionaryIn}</Badge>
              ) : (
                <Badge tone="good">Never bluffed</Badge>
              )}
            </h3>
            <ol className="list">
              {review?.steps.slice(0, round).map((step) => (
                <ReviewStep key={step.round} step={step} />
              ))}
            </ol>
          </div>
        ))}
      </div>
    </Section>
  );
}
