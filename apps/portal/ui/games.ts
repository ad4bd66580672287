import type { Game } from '@/generated/graphql';
import { decimal, signed } from './format';

export interface GameInfo {
  name: string;
  short: string;
  /** How addresses name it: `?game=word`, `/rules#word`. */
  slug: string;
  pitch: string;
  twoPlayers: boolean;
  /** The rating before a first match, and the decimals that a rating is shown to. */
  rating: { start: number; digits: number };
}

export const GAMES: Record<Game, GameInfo> = {
  DIPLOMATIC_RPS: {
    name: 'Diplomatic RPS',
    short: 'Diplomatic',
    slug: 'diplomatic',
    pitch: 'Everyone throws at once. The smallest camp is out.',
    twoPlayers: false,
    rating: { start: 0, digits: 2 },
  },
  WORD_RPS: {
    name: 'Word RPS',
    short: 'Word',
    slug: 'word',
    pitch: 'Throw letters, which must spell words. Or bluff.',
    twoPlayers: true,
    rating: { start: 1500, digits: 0 },
  },
  CLASSIC_RPS: {
    name: 'Classic RPS',
    short: 'Classic',
    slug: 'classic',
    pitch: 'Rock, paper, scissors, as in the playground.',
    twoPlayers: true,
    rating: { start: 1500, digits: 0 },
  },
};

export const GAME_LIST = Object.keys(GAMES) as Game[];

export function gameOfSlug(slug: string | undefined): Game | undefined {
  return GAME_LIST.find((game) => GAMES[game].slug === slug);
}

export function ratingText(game: Game, value: number): string {
  return decimal(value, GAMES[game].rating.digits);
}

export function changeText(game: Game, change: number): string {
  return signed(change, GAMES[game].rating.digits);
}
