import {
  earlyProposal,
  fixturesOf,
  personOf,
  playersOf,
  fixtureName,
  type StageEvent,
} from '@throwdown/competition';
import { Leagues } from '@throwdown/leagues';
import { type NewNotice, type NoticeKind, noticeReactor } from '@throwdown/notifications';
import { Fixtures } from '../stage/stage-queries';

interface Detail {
  readonly fixtureId: string;
  readonly by: string;
  /** Null when the proposal was set aside. */
  readonly at: number | null;
}

export const earlyNotice: NoticeKind<Detail> = {
  name: 'EARLY_TIME',
  topic: 'MOVES',
  async write({ loader, now, time }, { detail: { fixtureId, by, at }, matchId, playerId }) {
    const found = await loader.load(Fixtures, fixtureId);
    const league = found && (await loader.load(Leagues, found.leagueId));
    if (!found || !league) return null;
    const { view, fixture } = found;
    const [who, round] = [await loader.nameOf(by), fixtureName(view.state, fixture)];
    const path = matchId ? `/matches/${matchId}` : `/leagues/${league.slug}/players/${playerId}`;
    const outdated = (earlyProposal(view.state, fixture, now)?.at ?? null) !== at;
    if (at === null) {
      const body = `Your match (${round}) opens as planned, unless you agree another time.`;
      return { kind: 'TIME_DECLINED', title: `${who} set the proposed time aside`, body, path, outdated };
    }
    const body = `Can you play your match (${round}) on ${time(at)}? Accept it, or propose another.`;
    return { kind: 'TIME_PROPOSED', title: `${who} proposes a time`, body, path, action: 'Answer', outdated };
  },
};

export const earlyNoticeReactor = noticeReactor<StageEvent>(
  'early-play',
  ['FixtureTimeProposed', 'FixtureTimeDeclined'],
  async (platform, events, leagueId) => {
    const notices: NewNotice<Detail>[] = [];
    for (const { type, data, position } of events) {
      if (type !== 'FixtureTimeProposed' && type !== 'FixtureTimeDeclined') continue;
      const { fixtureId, playerId: by } = data;
      const [found] = await platform.query(Fixtures, [fixtureId]);
      const side = found && playersOf(found.fixture.sides).find((id) => id !== by);
      if (!found || !side) continue;
      const playerId = personOf(found.view.state, side);
      const at = type === 'FixtureTimeProposed' ? Date.parse(data.at) : null;
      const common = {
        kind: earlyNotice.name,
        key: `early ${fixtureId} ${position}`,
        thread: `time ${fixtureId}`,
        detail: { fixtureId, by, at },
        leagueId,
        deadline: at,
      };
      notices.push({ ...common, to: { playerIds: [playerId], withAccount: true } });
      // Someone with only an address answers on the link of their latest match in the stage.
      const matchId = fixturesOf(found.view.state, { playerId })
        .flatMap(({ matchIds }) => matchIds)
        .at(-1);
      if (matchId) notices.push({ ...common, matchId, to: { playerIds: [playerId], withAccount: false } });
    }
    return notices;
  },
);
