import {
  findFixture,
  type Fixture,
  fixturesOf,
  fixtureSpan,
  isSeated,
  personOf,
  playersOf,
  fixtureName,
  type Stage,
  type StageEvent,
} from '@throwdown/competition';
import { inGroups } from '@throwdown/database';
import type { RecordedEvent } from '@throwdown/event-log';
import { Leagues } from '@throwdown/leagues';
import { type NewNotice, type NoticeKind, noticeReactor } from '@throwdown/notifications';
import { Stages } from '../stage/stage-queries';

const FIXTURES_LISTED = 3;

const CAUSES = {
  EntrantAdded: 'A player has entered late.',
  EntrantReinstated: 'A withdrawal was undone.',
  PairingsSwapped: 'An organizer changed the pairings.',
  FixtureMoved: 'A fixture was moved.',
  FixtureMoreTimeAnswered: 'The request for more time was granted.',
  ByeFilled: 'There is an opponent in place of the bye.',
} satisfies Partial<Record<StageEvent['type'], string>>;

type Cause = keyof typeof CAUSES;

interface Detail {
  readonly stageId: string;
  readonly cause: Cause | 'REFUSED';
  /** The one fixture that it is about, if there is one. */
  readonly fixtureId: string | null;
}

export const fixturesChanged: NoticeKind<Detail> = {
  name: 'FIXTURES_CHANGED',
  topic: 'MOVES',
  async write({ loader, person: { playerId }, time }, { detail: { stageId, cause, fixtureId } }) {
    const view = await loader.load(Stages, stageId);
    const league = view && (await loader.load(Leagues, view.leagueId));
    if (!view || !league || playerId === null) return null;
    const { state: stage } = view;
    const fixtures = fixturesOf(stage, { playerId, finished: false }).filter(
      ({ id }) => id === (fixtureId ?? id),
    );
    const lines = fixtures.slice(0, FIXTURES_LISTED).map(async (fixture) => {
      const opponentId = playersOf(fixture.sides).find((id) => personOf(stage, id) !== playerId);
      const against = opponentId ? ` against ${await loader.nameOf(opponentId)}` : '';
      const span = fixtureSpan(stage, fixture);
      const when = span?.closesAt ? `, from ${time(span.opensAt)} to ${time(span.closesAt)}` : '';
      return `${fixtureName(stage, fixture)}${against}${when}.`;
    });
    const refused = cause === 'REFUSED';
    return {
      ...(refused && { kind: 'MORE_TIME_REFUSED' }),
      title: refused
        ? 'Your request for more time was refused'
        : `Your fixtures in ${view.name} have changed`,
      body: [refused ? 'The window stays as it was.' : CAUSES[cause], ...(await Promise.all(lines))].join(
        ' ',
      ),
      path: `/leagues/${league.slug}/players/${playerId}`,
      action: 'See your fixtures',
      outdated: stage.status !== 'RUNNING',
    };
  },
};

type Event = RecordedEvent<StageEvent>;

/** The players whose fixtures an event has changed. */
function affectedBy(stage: Stage, { type, data, occurredAt }: Event): (string | null)[] {
  const sidesOf = (fixture: Fixture | undefined): (string | null)[] => fixture?.sides ?? [];
  switch (type) {
    case 'EntrantAdded':
    case 'EntrantReinstated': {
      const { playerId } = data;
      if (type === 'EntrantAdded' && !stage.entrants.get(playerId)?.late) return [];
      return [playerId, ...fixturesOf(stage, { playerId, finished: false }).flatMap(sidesOf)];
    }
    case 'PairingsSwapped':
      return data.pairings.flatMap(({ sides }) => sides);
    case 'FixtureMoved': {
      const fixture = findFixture(stage, data.fixtureId);
      // A match that is open tells its players of a later end by itself.
      return fixture?.matchIds.length && Date.parse(data.opensAt) <= occurredAt ? [] : sidesOf(fixture);
    }
    case 'FixtureDisplaced':
    case 'ByeFilled':
      return sidesOf(findFixture(stage, data.fixtureId));
    case 'FixtureMoreTimeAnswered':
      return [data.playerId];
    default:
      return [];
  }
}

/** One notice for each player and decision, however many of their fixtures it changed. */
export const fixtureNoticeReactor = noticeReactor<StageEvent>(
  'fixture-changes',
  [...(Object.keys(CAUSES) as Cause[]), 'FixtureDisplaced'],
  async (platform, events, leagueId) => {
    const notices: NewNotice<Detail>[] = [];
    const keyOf = ({ streamId, decisionEnd }: Event): string => `fixtures ${streamId} ${decisionEnd}`;
    for (const decision of inGroups([...new Set(events.map(keyOf))], events, keyOf)) {
      const first = decision.find(({ type }) => type in CAUSES);
      const [view] = first ? await platform.query(Stages, [first.streamId]) : [];
      if (!first || !view) continue;
      const { type, data } = first;
      const ids = decision.flatMap((event) => affectedBy(view.state, event));
      const playerIds = [
        ...new Set(ids.flatMap((id) => (id === null ? [] : personOf(view.state, id)))),
      ].filter((id) => isSeated(view.state.entrants.get(id)));
      const cause = type === 'FixtureMoreTimeAnswered' && !data.granted ? 'REFUSED' : (type as Cause);
      const detail = {
        stageId: view.id,
        cause,
        fixtureId: 'fixtureId' in data ? data.fixtureId : null,
      } satisfies Detail;
      if (playerIds.length > 0)
        notices.push({ kind: fixturesChanged.name, key: keyOf(first), detail, leagueId, to: { playerIds } });
    }
    return notices;
  },
);
