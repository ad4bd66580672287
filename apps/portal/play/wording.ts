import type { OfferCardFragment } from '@/generated/graphql';
import { clockText, formatText } from '@/match/wording';
import { isolate } from '@/ui/format';
import { GAMES } from '@/ui/games';

export function offerName({ title, host, opponent, game }: OfferCardFragment): string {
  if (title) return title;
  if (host && opponent) return `${isolate(host.name)} v ${isolate(opponent.name)}`;
  return host ? `${isolate(host.name)}’s open game` : `An open game of ${GAMES[game].name}`;
}

export function offerTerms({ settings, timing, rated }: OfferCardFragment): string {
  return [formatText(settings), clockText(timing), rated ? 'Rated' : 'Unrated'].join(' · ');
}

export const CLOSURES = {
  DECLINED: 'This friendly was declined.',
  CANCELLED: 'This game was called off.',
  EXPIRED: 'Nobody took this game up in time.',
};
