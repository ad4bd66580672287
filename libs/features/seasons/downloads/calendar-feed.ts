import {
  fixturesIn,
  fixtureSpan,
  isSeated,
  fixtureName,
  roundName,
  roundNumbers,
  roundSpan,
  type Span,
  verdictOf,
} from '@throwdown/competition';
import type { Match } from '@throwdown/referee';
import ical, { type ICalEventData, ICalEventStatus, ICalEventTransparency } from 'ical-generator';
import type { FixtureView, StageView } from '../stage/stage-queries';
import { agreedTimeEvent } from './agreed-times';

const MAX_FEED_EVENTS = 5000;
const REFRESH_SECONDS = 60 * 60;
const PRODUCT = { company: 'Throwdown', product: 'Throwdown', language: 'EN' };

/** A calendar must have a component (RFC 5545, section 3.6), so one with no events defines a time zone. */
const FILLER_ZONE = [
  'BEGIN:VTIMEZONE',
  'TZID:Etc/UTC',
  'BEGIN:STANDARD',
  'DTSTART:19700101T000000',
  'TZOFFSETFROM:+0000',
  'TZOFFSETTO:+0000',
  'END:STANDARD',
  'END:VTIMEZONE',
].join('\r\n');

/** A round that has its dates, but no fixtures until it is paired. */
interface UndrawnRound {
  readonly view: StageView;
  readonly round: number;
  readonly span: Span;
}

export interface Feed {
  /** Null for a file that is added to a calendar, which would make a new one of a file with a name. */
  readonly name: string | null;
  readonly fixtures: readonly FixtureView[];
  readonly rounds: readonly UndrawnRound[];
  /** Those of these that have an agreed time are listed at it. */
  readonly matches: readonly Match[];
  /** Players' names by id. */
  readonly names: ReadonlyMap<string, string>;
  addressOf(path: string): string;
}

/** The fixtures that have a time. If there are too many, those nearest to now. */
export function datedFixtures(fixtures: readonly FixtureView[], now: number): FixtureView[] {
  const dated = fixtures.flatMap((each) => {
    const span = fixtureSpan(each.view.state, each.fixture);
    return span ? { each, distance: Math.abs(span.opensAt - now) } : [];
  });
  if (dated.length > MAX_FEED_EVENTS) dated.sort((a, b) => a.distance - b.distance);
  return dated.slice(0, MAX_FEED_EVENTS).map(({ each }) => each);
}

/** With a player, only those that they will be drawn in. */
export function undrawnRounds(view: StageView, playerId: string | null): UndrawnRound[] {
  const { state: stage } = view;
  const entrant = playerId === null ? undefined : stage.entrants.get(playerId);
  if (stage.status !== 'RUNNING' || (playerId !== null && !(entrant && isSeated(entrant)))) return [];
  return roundNumbers(stage)
    .slice(stage.rounds.size)
    .flatMap((round) => {
      const span = roundSpan(stage, round);
      return span && fixturesIn(stage, round).length === 0 ? { view, round, span } : [];
    });
}

/** Nothing in it depends on when it is fetched, so an event changes only when its fixture does. */
export function writeFeed(feed: Feed): string {
  const { name, fixtures, rounds, matches, names, addressOf } = feed;
  const events = [
    ...fixtures.flatMap((fixture) => eventOf(fixture, feed) ?? []),
    ...rounds.map(roundEvent),
    ...matches.flatMap((match) => agreedTimeEvent(match, names, addressOf) ?? []),
  ];
  const ttl = name === null ? null : REFRESH_SECONDS;
  const text = `${ical({ name, prodId: PRODUCT, ttl, events }).toString()}\r\n`;
  // The library would put its own zone ahead of some properties, and those must all come first.
  return events.length > 0 ? text : text.replace(/^END:VCALENDAR/m, `${FILLER_ZONE}\r\n$&`);
}

function timesOf({ opensAt, closesAt }: Span): Pick<ICalEventData, 'start' | 'end' | 'transparency'> {
  return {
    start: new Date(opensAt),
    end: closesAt === null ? null : new Date(closesAt),
    // A window of a week must not make anyone look busy for a week.
    transparency: ICalEventTransparency.TRANSPARENT,
  };
}

function roundEvent({ view: { id, name, state: stage }, round, span }: UndrawnRound): ICalEventData {
  return {
    id: `${id}-round-${round}@throwdown`,
    sequence: stage.delays.length,
    stamp: new Date(stage.delays.at(-1)?.at ?? stage.startedAt ?? span.opensAt),
    ...timesOf(span),
    summary: `${name}, ${roundName(stage, round)}`,
    description: 'The draw is made when the round opens.',
  };
}

function eventOf({ view, fixture }: FixtureView, { names, addressOf }: Feed): ICalEventData | null {
  const { state: stage } = view;
  const span = fixtureSpan(stage, fixture);
  if (!span) return null;
  const { status, matchId } = verdictOf(stage, fixture);
  const where = `${view.name}, ${fixtureName(stage, fixture)}`;
  const sides = fixture.sides.map((playerId) => names.get(playerId ?? '') ?? 'To be decided');
  return {
    id: `${fixture.id}@throwdown`,
    // A pause or an extension moves fixtures without touching them.
    sequence: fixture.revision + stage.delays.length,
    stamp: new Date(Math.max(fixture.changedAt, stage.delays.at(-1)?.at ?? 0)),
    ...timesOf(span),
    summary: fixture.sides.some((playerId) => playerId !== null) ? `${sides.join(' v ')} (${where})` : where,
    url: matchId === undefined ? null : addressOf(`/matches/${matchId}`),
    status:
      status === 'CANCELLED' || status === 'WALKOVER' ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
  };
}
