import { isDeepStrictEqual } from 'node:util';
import { type CloudEvent, cloudEventType } from '@throwdown/event-log';
import type { MatchEventOf, MatchEventType } from '@throwdown/kernel';
import { add, formatFraction, parseFraction, ZERO } from '@throwdown/rating';
import type { TopicMessage } from './cluster';
import type { Ledger } from './ledger';

// A killed PostgreSQL's sessions take a moment to notice, so a downtime is trusted only beyond this.
const SLACK_MS = 300;

export interface Evidence {
  readonly ledger: Ledger;
  readonly log: readonly CloudEvent[];
  /** Null for a site with no Kafka. */
  readonly topic: readonly TopicMessage[] | null;
  /** Each league's exact Diplomatic RPS ratings. */
  readonly anteRatings: readonly (readonly string[])[];
  readonly liveRows: readonly string[];
  readonly rebuiltRows: readonly string[];
  /** How `throwdown verify` ended for each league. */
  readonly verdicts: readonly { status: number; stdout: string; stderr: string }[];
}

type Typed<Type extends MatchEventType> = CloudEvent & Pick<MatchEventOf<Type>, 'data'>;

function is<Type extends MatchEventType>(event: CloudEvent, type: Type): event is Typed<Type> {
  return event.type === cloudEventType(type);
}

export function ofType<Type extends MatchEventType>(log: readonly CloudEvent[], type: Type): Typed<Type>[] {
  const name = cloudEventType(type);
  return log.filter((event): event is Typed<Type> => event.type === name);
}

/** What `wanted` has more often than `found`. */
function lacking(wanted: readonly string[], found: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const item of found) counts.set(item, (counts.get(item) ?? 0) + 1);
  return wanted.filter((item) => {
    const left = counts.get(item) ?? 0;
    counts.set(item, left - 1);
    return left <= 0;
  });
}

const roundOf = ({ matchId, round }: { matchId: string; round: number }): string =>
  `round ${round} of match ${matchId}`;

/** Players retry until they are answered, so a throw in the log that nobody was told of is a retry taken twice. */
function throwsOnce({ ledger, log }: Evidence): string[] {
  const name = (each: MatchEventOf<'ThrowSealed'>['data']): string =>
    `throw ${each.commitment} of player ${each.playerId} in ${roundOf(each)}`;
  const acknowledged = ledger.throws.map(name);
  const logged = ofType(log, 'ThrowSealed').map(({ data }) => name(data));
  return [
    ...lacking(acknowledged, logged).map((each) => `The acknowledged ${each} is not in the log.`),
    ...lacking(logged, acknowledged).map((each) => `The log has one too many: ${each}.`),
  ];
}

function throwsCounted({ ledger, log }: Evidence): string[] {
  const name = (each: Omit<MatchEventOf<'ThrowRevealed'>['data'], 'salt'>): string =>
    `${each.choice} of player ${each.playerId} in ${roundOf(each)}`;
  const closed = new Set(ofType(log, 'RoundClosed').map(({ data }) => roundOf(data)));
  const due = ledger.throws.filter((each) => closed.has(roundOf(each))).map(name);
  const revealed = ofType(log, 'ThrowRevealed').map(({ data }) => name(data));
  return lacking(due, revealed).map((each) => `The ${each} did not count.`);
}

export function missingFromTopic(log: readonly CloudEvent[], topic: readonly TopicMessage[]): string[] {
  const sent = new Set(topic.map(({ key, value }) => `/leagues/${key} ${JSON.parse(value).id}`));
  const logged = log.map(({ source, id }) => `${source} ${id}`);
  return logged.filter((each) => !sent.has(each)).map((each) => `Event ${each} is not on the topic.`);
}

function topicIsLog({ log, topic }: Evidence): string[] | null {
  if (!topic) return null;
  const logged = new Map(log.map((event) => [`${event.source} ${event.id}`, event]));
  const strange = topic
    .map(({ value }): CloudEvent => JSON.parse(value))
    .filter((event) => !isDeepStrictEqual(event, logged.get(`${event.source} ${event.id}`)));
  return [
    ...missingFromTopic(log, topic),
    ...strange.map(({ source, id }) => `Event ${source} ${id} on the topic is not the log's.`),
  ];
}

function roundsClosedOnce({ log }: Evidence): string[] {
  const opened = ofType(log, 'RoundOpened').map(({ data }) => roundOf(data));
  const closed = ofType(log, 'RoundClosed').map(({ data }) => roundOf(data));
  // A forfeit ends a match for two with its round still open.
  const forfeited = ofType(log, 'PlayerForfeited').map(({ data }) => roundOf(data));
  const started = ofType(log, 'MatchStarted').map(({ subject }) => subject);
  const ended = ofType(log, 'MatchEnded').map(({ subject }) => subject);
  return [
    ...lacking(closed, [...new Set(opened)]).map((each) => `The ${each} closed twice.`),
    ...lacking(opened, [...closed, ...forfeited]).map((each) => `The ${each} never closed.`),
    ...lacking(ended, started).map((each) => `The ${each} ended twice.`),
    ...lacking(started, ended).map((each) => `The ${each} never ended.`),
  ];
}

export interface Timeout {
  readonly event: Typed<'PlayerEliminated' | 'PlayerForfeited'>;
  readonly since: number;
  readonly until: number;
}

/** Each time that a player was put out by a clock, with the wait that they missed. */
export function timeoutsIn(log: readonly CloudEvent[]): Timeout[] {
  const waits = new Map<string, { since: number; until: number }>();
  return log.flatMap((event) => {
    if (is(event, 'DeadlineSet'))
      waits.set(event.subject, {
        since: Date.parse(event.recordedtime),
        until: Date.parse(event.data.deadline),
      });
    const wait = waits.get(event.subject);
    if (!wait) return [];
    const late =
      is(event, 'PlayerForfeited') || (is(event, 'PlayerEliminated') && event.data.cause === 'NO_THROW');
    return late ? { event, ...wait } : [];
  });
}

/** The rule is that a deadline stands only if throws could be taken for nine tenths of the wait. */
function nobodyOutByOutage({ ledger, log }: Evidence): string[] {
  return timeoutsIn(log).flatMap(({ event: { source, data }, since, until }) => {
    const down = ledger.downtimes
      .filter(({ leagueId }) => leagueId === undefined || source === `/leagues/${leagueId}`)
      .map((each) => Math.max(0, Math.min(until, each.until) - Math.max(since, each.since + SLACK_MS)))
      .reduce((a, b) => a + b, 0);
    return down > (until - since) / 10
      ? `Player ${data.playerId} was timed out in ${roundOf(data)}, with the site down for ${down} ms of ${until - since}.`
      : [];
  });
}

function ratingsSumToZero({ anteRatings }: Evidence): string[] {
  return anteRatings.flatMap((ratings) => {
    if (ratings.length === 0) return 'A league has no ratings.';
    const sum = formatFraction(ratings.map(parseFraction).reduce(add, ZERO));
    return sum === '0' ? [] : `A league's ratings sum to ${sum}.`;
  });
}

function projectionsEqualRebuilt({ liveRows, rebuiltRows }: Evidence): string[] {
  if (liveRows.length === 0) return ['The projections have no rows.'];
  return [
    ...lacking(liveRows, rebuiltRows).map((row) => `Only live: ${row}`),
    ...lacking(rebuiltRows, liveRows).map((row) => `Only rebuilt: ${row}`),
  ];
}

function verifyPasses({ verdicts }: Evidence): string[] {
  return verdicts
    .filter(({ status }) => status !== 0)
    .map(({ stdout, stderr }) => `${stdout}${stderr}`.trim());
}

/** Each gives what is wrong, or null if it does not apply to the site. */
export const CHECKS = {
  'Every acknowledged throw is in the log once': throwsOnce,
  'Every acknowledged throw counted as it was thrown': throwsCounted,
  'Every event has reached Kafka, and nothing else has': topicIsLog,
  'Each round closed once, and each match ended once': roundsClosedOnce,
  'Nobody was put out by an outage': nobodyOutByOutage,
  'Diplomatic ratings sum to zero': ratingsSumToZero,
  'Live projections equal rebuilt ones': projectionsEqualRebuilt,
  '`throwdown verify` passes': verifyPasses,
} satisfies Record<string, (evidence: Evidence) => string[] | null>;
