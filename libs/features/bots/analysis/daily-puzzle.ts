import { NO_LEAGUE } from '@throwdown/access';
import { badInput } from '@throwdown/graphql';
import { query } from '@throwdown/runtime';
import type { Puzzle } from '@throwdown/word-strategies';
import { z } from 'zod';
import { reportsOn } from './analyst';

const FIRST_DAY = '2026-01-01';

export type DatedPuzzle = Puzzle & { readonly day: string };

// Years of them, so that going through the old ones makes none be worked out twice.
const puzzles = reportsOn('puzzle', 5000);

/** It follows from the day and the dictionary alone, so every site has the same one. */
export const DailyPuzzle = query(NO_LEAGUE, async ({ clock }, asked: string | null): Promise<DatedPuzzle> => {
  const today = new Date(clock.now()).toISOString().slice(0, 10);
  const day = asked ?? today;
  if (asked !== null && (!z.iso.date().safeParse(day).success || day < FIRST_DAY || day > today))
    throw badInput(`day must be from ${FIRST_DAY} to ${today}, written like those.`);
  const isWeekend = [0, 6].includes(new Date(day).getUTCDay());
  return { ...(await puzzles(day, { day, pointsNeeded: isWeekend ? 3 : 2 })), day };
});
