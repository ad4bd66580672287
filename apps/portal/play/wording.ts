import type { OfferCardFragment } from '@/generated/graphql';
import { clockText, formatText } from '@/match/wording';
import { isolate } from '@/ui/format';
import { GAMES } from '@/ui/games';

export function offerName({ title, host, opponent, game }: OfferCardFragment): string {
  if (title) return title;
  if (host && opponent) return `${isolate(host.name)} v ${isolate(opponent.name)}`;
  return host ? `${isolate(host.name)}’s open game` : `An open game of ${GAMES[game].name}`;
}

/** The terms in a line. A setting is named only where it is not the usual one: `OfferRules` has them all. */
export function offerTerms({ settings, timing, closeEarly, rated }: OfferCardFragment): string {
  return [
    formatText(settings),
    settings.defence === 'AUTOMATIC' && 'The dictionary rules on challenges',
    clockText(timing),
    !closeEarly && 'Rounds run their full time',
    rated ? 'Rated' : 'Unrated',
  ]
    .filter(Boolean)
    .join(' · ');
}

export const CLOSURES = {
  DECLINED: 'This friendly was declined.',
  CANCELLED: 'This game was called off.',
  EXPIRED: 'Nobody took this game up in time.',
};
