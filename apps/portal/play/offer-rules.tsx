import type { ReactNode } from 'react';
import type { OfferFragment } from '@/generated/graphql';
import { clockText, formatText } from '@/match/wording';
import { count } from '@/ui/format';
import { GAMES } from '@/ui/games';
import { Link } from '@/ui/link';
import { FactList, Section } from '@/ui/page';
import { Time } from '@/ui/time';

function winning({ game, settings }: OfferFragment): string {
  const format = formatText(settings);
  if (settings.throws) return `${format}. Equal scores are a draw.`;
  if (GAMES[game].twoPlayers) return `${format}. After 200 rounds, the leader wins.`;
  return `${format}. After 100 rounds, or 3 in a row with no throw, those left draw.`;
}

function defence({ settings }: OfferFragment): string {
  if (settings.sentences)
    return 'The challenged player must finish their whole text as a sentence. A program judges its grammar, and either player can call a referee.';
  return settings.defence === 'AUTOMATIC'
    ? 'The dictionary rules at once on whether any word fits.'
    : 'The challenged player must name a word that fits. A finished word is looked up at once.';
}

function lateness({ game, timing, opponent }: OfferFragment): string {
  const cost = GAMES[game].twoPlayers ? 'loses the match' : 'is out';
  if (timing) return `Whoever misses a deadline ${cost}.`;
  const who = opponent
    ? 'an organizer can close the round'
    : 'the host can start a countdown of a minute or more';
  return `If someone walks away, ${who}. Whoever has not played by then ${cost}.`;
}

function stakes({ rated, opponent }: OfferFragment): string {
  if (!rated) return 'Unrated.';
  return opponent ? 'Rated.' : 'Rated, unless a house bot takes a seat.';
}

/** Every rule that can decide the match, for someone about to agree to it. */
export function OfferRules({ offer }: { offer: OfferFragment }): ReactNode {
  const words = offer.game === 'WORD_RPS';
  const ownWords = offer.league.words.totalCount;
  return (
    <Section title="The terms" aside={<Link href={`/rules#${GAMES[offer.game].slug}`}>How to play</Link>}>
      <FactList
        facts={[
          ['To win', winning(offer)],
          [
            'Challenges',
            words && `A right one wins and a wrong one loses, whatever the score. ${defence(offer)}`,
          ],
          ['Last call', words && 'After the winning point, the other player may still challenge.'],
          [
            'Dictionary',
            words && ownWords > 0 && `The league has added or banned ${count(ownWords, 'word')}.`,
          ],
          ['Clock', `${clockText(offer.timing)}. ${lateness(offer)}`],
          [
            'Rounds close',
            offer.closeEarly
              ? 'Once all have thrown.'
              : 'Only when time is up. Until then a throw can be changed.',
          ],
          ['Ratings', stakes(offer)],
          ['Open until', <Time key="until" at={offer.expiresAt} />],
        ]}
      />
    </Section>
  );
}
