import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { query } from '@/api/server';
import { DailyPuzzle } from '@/engine/daily-puzzle';
import { DailyPuzzleQuery } from '@/generated/graphql';
import { dayText } from '@/ui/format';
import { GAMES } from '@/ui/games';
import { Link } from '@/ui/link';
import { describePage } from '@/ui/metadata';
import { PageHead } from '@/ui/page';

export async function generateMetadata(): Promise<Metadata> {
  const { day } = (await query(DailyPuzzleQuery, {})).dailyPuzzle;
  return describePage(
    'The daily puzzle',
    'One letter wins this Word RPS match for certain. Which?',
    `/previews/puzzle/${day}`,
  );
}

export default async function PuzzlePage(): Promise<ReactNode> {
  const { dailyPuzzle } = await query(DailyPuzzleQuery, {});
  return (
    <>
      <PageHead kicker={`Puzzle of ${dayText(dailyPuzzle.day)}`} title="Which letter wins for certain?" />
      <DailyPuzzle key={dailyPuzzle.day} puzzle={dailyPuzzle} />
      <p className="small soft">
        You both throw a letter at once, and each of you must go on spelling a word.{' '}
        <Link href={`/rules#${GAMES.WORD_RPS.slug}`}>Word RPS in a minute</Link>
      </p>
    </>
  );
}
