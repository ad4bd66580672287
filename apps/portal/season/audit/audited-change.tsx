import type { ReactNode } from 'react';
import type { AuditEntryFragment, AuditKind, PlayerNameFragment } from '@/generated/graphql';
import { count, isolate } from '@/ui/format';
import { Time } from '@/ui/time';
import { Window } from '../fixtures/fixture-line';
import { changedPassage } from './changed-passage';

const WORDS: Record<string, string> = {
  WITHDRAWN: 'withdrawn',
  ACTIVE: 'playing',
  HOLD: 'wait for them',
  LEAVE_OUT: 'leave them out',
  PLAY_ON: 'play on',
};

const SHORT_PASSAGE = 300;

const RECEIVERS: Record<string, string> = { SLACK: 'Slack', DISCORD: 'Discord' };

const LABELS: Partial<Record<AuditKind, [was: string, now: string]>> = {
  DEAD_HEAT_SETTLED: ['Level:', 'In order:'],
  CHAMPION_CHOSEN: ['Level:', 'Champion:'],
  STAGE_PAUSED: ['', 'Paused'],
  MATCH_PAUSED: ['', 'Paused'],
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

function Times({ from, until }: { from: string | null; until: string | null }): ReactNode {
  return from ? (
    <Window opensAt={from} closesAt={until} />
  ) : (
    until && (
      <>
        until <Time at={until} />
      </>
    )
  );
}

function changeOf(entry: AuditEntryFragment): [was: ReactNode, now: ReactNode] {
  const { before, after, players, playersBefore, from, until, fromBefore, untilBefore } = entry;
  if (from ?? until) {
    const was = (fromBefore ?? untilBefore) && <Times from={fromBefore} until={untilBefore} />;
    return [was, <Times key="now" from={from} until={until} />];
  }
  if (before === null && playersBefore.length === 0) return [null, after];
  return [show(entry, before, playersBefore), show(entry, after, players)];
}

function RulesChange({ before, after }: AuditEntryFragment): ReactNode {
  if (before === null || after === null) return null;
  const [was, now] = changedPassage(before, after);
  if (!was && !now) return null;
  return (
    <details open={was.length + now.length < SHORT_PASSAGE}>
      <summary>What changed</summary>
      <div className="stack-s">
        {was && (
          <p className="lines soft">
            {now ? 'Was:' : 'Taken out:'} <bdi>{was}</bdi>
          </p>
        )}
        {now && (
          <p className="lines">
            {was ? 'Now:' : 'Added:'} <bdi>{now}</bdi>
          </p>
        )}
      </div>
    </details>
  );
}

/** The time, value, order or pairing that an entry changed. */
export function AuditedChange({ entry }: { entry: AuditEntryFragment }): ReactNode {
  const { kind, after, days, round, fixture } = entry;
  if (kind === 'RESULTS_IMPORTED') return <p>{count(Number(after), 'match', 'matches')}</p>;
  if (kind === 'PAST_SEASON_ADDED' || kind === 'PAST_SEASON_DELETED') return <p>The season of {after}</p>;
  if (kind === 'RULES_CHANGED') return <RulesChange {...entry} />;
  if (kind === 'CHALLENGE_RULED') return after && <p>It {after.toLowerCase()}</p>;
  if (kind.startsWith('WEBHOOK_')) return <p>To {RECEIVERS[after ?? ''] ?? 'a program'}</p>;
  const [was, now] = changeOf(entry);
  const [wasLabel, nowLabel] = LABELS[kind] ?? ['Was:', 'Now:'];
  return (
    <>
      {round !== null && <p>Round {round}</p>}
      {!!days && (
        <p>{fixture ? `Asked for ${count(days, 'day')} more` : `Put back by ${count(days, 'day')}`}</p>
      )}
      {was && (
        <p className="soft">
          {wasLabel} {was}
        </p>
      )}
      {now && (
        <p>
          {nowLabel} {now}
        </p>
      )}
    </>
  );
}
