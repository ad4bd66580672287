import type { ReactNode } from 'react';
import type { AuditEntryFragment, PlayerNameFragment } from '@/generated/graphql';
import { count, isolate } from '@/ui/format';
import { Time } from '@/ui/time';

const WORDS: Record<string, string> = {
  WITHDRAWN: 'withdrawn',
  ACTIVE: 'playing',
  HOLD: 'wait for them',
  LEAVE_OUT: 'leave them out',
  PLAY_ON: 'play on',
};

function show({ kind }: AuditEntryFragment, value: string | null, players: PlayerNameFragment[]): ReactNode {
  if (kind === 'STAGE_POSTPONED' && value) return <Time at={value} show="date" zone="UTC" />;
  if (value !== null) return WORDS[value] ?? value;
  const names = players.map(({ name }) => isolate(name));
  if (kind !== 'PAIRINGS_SWAPPED') return names.join(', ');
  return [0, 2]
    .map((at) => (names[at + 1] ? `${names[at]} v ${names[at + 1]}` : `bye for ${names[at]}`))
    .join(', ');
}

/** The value, order or pairing that an entry changed. */
export function AuditedChange({ entry }: { entry: AuditEntryFragment }): ReactNode {
  const { before, after, days, players, playersBefore } = entry;
  if (days !== null) return <p>Asked for {count(days, 'day')} more</p>;
  if (before === null && playersBefore.length === 0) return null;
  return (
    <>
      <p className="soft">Was: {show(entry, before, playersBefore)}</p>
      <p>Now: {show(entry, after, players)}</p>
    </>
  );
}
