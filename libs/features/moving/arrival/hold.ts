// Nobody can play on the new site until they have claimed their player, so every clock is stopped for a while.
import { teamNewsAlarm } from '@throwdown/bots';
import {
  openMatches,
  resultOf,
  type Stage,
  type StageAction,
  stages,
  timingOf,
} from '@throwdown/competition';
import { type Author, DAY, type DomainEvent } from '@throwdown/kernel';
import { DEADLINE_ALARM, matchStream } from '@throwdown/matches';
import { offerStream } from '@throwdown/offers';
import { isOver, type Match, type MatchAction } from '@throwdown/referee';
import { REPORT_ALARM } from '@throwdown/result-reports';
import { STAGE_ALARM } from '@throwdown/seasons';
import type { Pace } from '@throwdown/threads';
import type { Replay } from './replay';

const WEEK = 7 * DAY;
/** At least this long is left for people to come over. */
const LEAST_HOLD = 6 * DAY;
/** A pause can last a year. Of a file older than this, the calendar is put back only so far. */
const LONGEST_GAP = 350 * DAY;

export interface StreamEvent extends DomainEvent {
  readonly streamType: string;
  readonly streamId: string;
}

export interface Hold {
  readonly events: readonly StreamEvent[];
  readonly alarms: readonly { kind: string; key: string; dueAt: number }[];
  /** Null if no clock was running. */
  readonly pausedUntil: number | null;
}

/**
 * The pause counts from the export, so no window loses the time that the file spent on its way. It lasts whole weeks,
 * so rounds keep their day of the week.
 */
export async function holdPlay(
  replay: Replay,
  { exportedAt, now, accountId }: { exportedAt: number; now: number; accountId: string },
  pace: Pace,
): Promise<Hold> {
  const since = Math.max(now - LONGEST_GAP, Math.min(exportedAt, now));
  const until = since + Math.ceil((now - since + LEAST_HOLD) / WEEK) * WEEK;
  const author: Author = { accountId, reasonId: null, ownMatch: false };
  const { matches } = replay;
  const events: StreamEvent[] = [];
  const alarms: Hold['alarms'][number][] = [];

  /** What has no clock refuses, and is left as it is. */
  function tellMatch(streamId: string, action: MatchAction): void {
    const match = matches.get(streamId) ?? null;
    const decided = matchStream.decide({ ...action, now: since }, match);
    for (const event of decided.ok ? decided.value : []) {
      events.push({ ...event, occurredAt: since, streamType: matchStream.type, streamId });
      matches.set(streamId, matchStream.evolve(matches.get(streamId) ?? null, event, since));
    }
  }

  function tellStage(before: Stage, action: StageAction): Stage {
    const decided = stages.decide({ ...action, byAccountId: accountId, now: since }, before);
    return (decided.ok ? decided.value : []).reduce((stage, event) => {
      events.push({ ...event, occurredAt: since, streamType: stages.type, streamId: stage.id });
      return stages.evolve(stage, event, since) ?? stage;
    }, before);
  }

  const isPausedAnyway = ({ pausedUntil }: Match | Stage): boolean => (pausedUntil ?? 0) >= until;
  const inPlay = [...matches].flatMap(([id, match]) => (isOver(match) ? [] : id));
  for (const id of inPlay) {
    if (!isPausedAnyway(matches.get(id) as Match)) tellMatch(id, { type: 'Pause', until, author });
    await pace.giveWay();
  }

  for (let stage of replay.stages.values()) {
    if (stage.status !== 'RUNNING') continue;
    // The other site's worker may not yet have told it of a match that had just ended.
    for (const { fixture, matchId } of openMatches(stage)) {
      const match = matches.get(matchId);
      if (match)
        stage = tellStage(stage, {
          type: 'NoteResult',
          fixtureId: fixture.id,
          matchId,
          result: resultOf(match),
        });
    }
    if ((stage.setUp.calendar || timingOf(stage.setUp)) && !isPausedAnyway(stage))
      stage = tellStage(stage, { type: 'Pause', until });
    for (const {
      fixture: { span },
      matchId,
    } of openMatches(stage))
      if (span?.closesAt != null)
        tellMatch(matchId, { type: 'MoveWindow', opensAt: span.opensAt, closesAt: span.closesAt, author });
    alarms.push({ kind: STAGE_ALARM, key: stage.id, dueAt: now });
    await pace.giveWay();
  }

  for (const key of inPlay) {
    const { deadline, terms } = matches.get(key) as Match;
    if (deadline !== null) alarms.push({ kind: DEADLINE_ALARM, key, dueAt: deadline });
    if (terms.selfReport) alarms.push({ kind: REPORT_ALARM, key, dueAt: until });
    // House bots have lost their sealed throws too.
    if (terms.mode === 'ONLINE') alarms.push({ kind: teamNewsAlarm.name, key, dueAt: now });
  }

  for (const [offerId, { status }] of replay.offers) {
    const data = { offerId, status: 'CANCELLED' };
    if (status === 'OPEN')
      events.push({ type: 'OfferClosed', data, streamType: offerStream.type, streamId: offerId });
  }

  const paused = events.some(({ type }) => type === 'MatchPaused' || type === 'StagePaused');
  return { events, alarms, pausedUntil: paused ? until : null };
}
