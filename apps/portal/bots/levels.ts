import type { BotLevel } from '@/generated/graphql';

export const LEVEL_NAMES: Record<BotLevel, string> = {
  BEGINNER: 'Beginner',
  REGULAR: 'Regular',
  EXPERT: 'Expert',
  MASTER: 'Master',
};

export const LEVELS = Object.keys(LEVEL_NAMES) as BotLevel[];
