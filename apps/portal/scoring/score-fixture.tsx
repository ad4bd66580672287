'use client';

import dynamic from 'next/dynamic';
import { createContext, use, type ReactNode } from 'react';
import { fixtureName, type Pairing } from '@/season/fixtures/fixture-line';

// Most who look at a fixture cannot score it.
const ScoreDialog = dynamic(async () => (await import('./score-dialog')).ScoreDialog);

const KeepsScore = createContext(false);

export function ScoreKeeping({ allowed, children }: { allowed: boolean; children: ReactNode }): ReactNode {
  return <KeepsScore value={allowed}>{children}</KeepsScore>;
}

export function useKeepsScore(): boolean {
  return use(KeepsScore);
}

/** For an organizer or scorekeeper, under a fixture of two that is on. */
export function ScoreFixture({
  fixture,
}: {
  fixture: Pairing & { match: { id: string } | null };
}): ReactNode {
  const { status, match, sides } = fixture;
  const keepsScore = useKeepsScore();
  if (!keepsScore || status !== 'PLAYING' || !match || sides.length !== 2) return null;
  return (
    <div className="row score-fixture">
      <ScoreDialog key={match.id} matchId={match.id} name={fixtureName(fixture)} />
    </div>
  );
}
