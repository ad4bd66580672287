// What follows from an offer: its host's countdown, a rematch, and whether it is rated.
import { HOUR, MINUTE } from '@throwdown/kernel';
import { type Data, type Member, type TestLeague, TestSite } from '@throwdown/test-site';
import { play, start } from './fixtures/play';

const TERMS = 'game rated closeEarly settings { target defence } timing { secondsPerThrow }';

let site: TestSite;
let league: TestLeague<'Ann' | 'Bo' | 'Cy'>;
let ann: Member, bo: Member, cy: Member;

beforeAll(async () => {
  site = await TestSite.start();
  league = await site.league(['Ann', 'Bo', 'Cy']);
  ({ Ann: ann, Bo: bo, Cy: cy } = league.players);
});
afterAll(() => site.stop());

async function offer(terms: object): Promise<Data> {
  const input = { leagueId: league.id, game: 'DIPLOMATIC_RPS', ...terms };
  return (await ann.mutate('offerCreate', input, 'offer { id rated }')).offer;
}

async function shown(matchId: string, selection: string): Promise<Data> {
  return (await site.visitor.query(`{ match(id: "${matchId}") { ${selection} } }`)).match;
}

describe('the host of an open game', () => {
  async function hosted(terms = {}): Promise<string> {
    const { id: offerId } = await offer(terms);
    for (const player of [bo, cy]) await player.mutate('offerAccept', { offerId });
    await ann.mutate('offerStart', { offerId });
    return offerId;
  }

  async function moveOn(matchId: string, round: number): Promise<number> {
    const { match } = await ann.mutate('matchMoveOn', { matchId, round }, 'match { wait { deadline } }');
    return Date.parse(match.wait.deadline) - site.clock.now();
  }

  test('counts down on whoever walked away, for that round only', async () => {
    const matchId = await hosted();
    for (const player of [ann, bo]) await player.mutate('throwSubmit', { matchId, round: 1, choice: 'ROCK' });
    expect(await moveOn(matchId, 1)).toBe(MINUTE);
    await site.advance(MINUTE / 2);
    expect(await moveOn(matchId, 1)).toBe(MINUTE / 2);
    await site.advance(MINUTE / 2);
    expect(
      await shown(
        matchId,
        'remainingCount wait { round deadline } interventions { nodes { kind authorName } }',
      ),
    ).toEqual({
      remainingCount: 2,
      wait: { round: 2, deadline: null },
      interventions: { nodes: [{ kind: 'COUNTDOWN', authorName: 'Ann' }] },
    });
    expect((await ann.refusal('matchMoveOn', { matchId, round: 1 })).code).toBe('WRONG_ROUND');

    await play(matchId, [ann, 'R'], [bo, 'P']);
    const { matchVerification } = await ann.query(`{ matchVerification(matchId: "${matchId}") { holds } }`);
    expect(matchVerification.holds).toBe(true);
  });

  test('cannot hurry a slow game, and a throw in time ends the countdown', async () => {
    const matchId = await hosted();
    await site.advance(2 * HOUR);
    await play(matchId, [ann, 'R'], [bo, 'R'], [cy, 'R']);
    expect(await moveOn(matchId, 2)).toBe(2 * HOUR);
    await play(matchId, [ann, 'R'], [bo, 'R'], [cy, 'R']);
    await site.advance(2 * HOUR);
    expect(await shown(matchId, 'remainingCount wait { round deadline }')).toEqual({
      remainingCount: 3,
      wait: { round: 3, deadline: null },
    });
  });

  test('has no say over a clock, or in a friendly', async () => {
    const timed = await hosted({ timing: { secondsPerThrow: 86_400 } });
    const { id: friendly } = await offer({ game: 'CLASSIC_RPS', opponentId: bo.playerId });
    await bo.mutate('offerAccept', { offerId: friendly });
    for (const [matchId, code] of [
      [timed, 'HAS_CLOCK'],
      [friendly, 'NOT_AN_OPEN_GAME'],
    ]) {
      expect((await ann.refusal('matchMoveOn', { matchId, round: 1 })).code).toBe(code);
      expect((await ann.query(`{ match(id: "${matchId}") { viewerCanMoveOn } }`)).match.viewerCanMoveOn).toBe(
        false,
      );
    }
  });
});

describe('a rematch', () => {
  const ask = async (player: Member, matchId: string): Promise<Data> =>
    (await player.mutate('matchRematch', { matchId }, 'offer { id status opponent { name } }')).offer;

  async function conceded(): Promise<string> {
    const terms = {
      settings: { target: 5, defence: 'AUTOMATIC' },
      timing: { secondsPerThrow: 120 },
      rated: false,
    };
    const matchId = await start(league, 'WORD_RPS', [ann, bo], terms);
    expect((await ann.refusal('matchRematch', { matchId })).code).toBe('MATCH_NOT_FINISHED');
    await bo.mutate('matchConcede', { matchId });
    return matchId;
  }

  test('is one match on the same terms, however the taps fall', async () => {
    const matchId = await conceded();
    const offers = await Promise.all([ann, bo, ann, bo].map((player) => ask(player, matchId)));
    const { id, status } = await ask(ann, matchId);
    expect([status, new Set(offers.map((each) => each.id))]).toEqual(['STARTED', new Set([id])]);
    expect(await shown(id, TERMS)).toEqual(await shown(matchId, TERMS));
  });

  test('on a quick clock lapses in 15 minutes, and can be offered again', async () => {
    const matchId = await conceded();
    const first = await ask(ann, matchId);
    await site.advance(15 * MINUTE);
    const second = await ask(bo, matchId);
    expect(second).toMatchObject({ status: 'OPEN', opponent: { name: 'Ann' } });
    expect(second.id).not.toBe(first.id);
  });

  test('of a larger field is an open game', async () => {
    const matchId = await start(league, 'DIPLOMATIC_RPS', [ann, bo, cy]);
    await play(matchId, [ann, 'P'], [bo, 'R'], [cy, 'R']);
    for (const player of [bo, cy]) await ask(player, matchId);
    await site.settle();
    expect(
      (
        await shown(
          matchId,
          'rematch { host { name } opponent { name } rematchOf { id } players { totalCount } }',
        )
      ).rematch,
    ).toEqual({
      host: { name: 'Bo' },
      opponent: null,
      rematchOf: { id: matchId },
      players: { totalCount: 2 },
    });
  });
});

test('an offer says that it is unrated as soon as a house bot is in it', async () => {
  const [bot] = (
    await league.organizer.mutate('botsAdd', { leagueId: league.id, count: 1 }, 'players { id }')
  ).players;
  expect((await offer({ game: 'CLASSIC_RPS', opponentId: bot.id, rated: true })).rated).toBe(false);
  const open = await offer({});
  const seated = await ann.mutate('offerSeatBot', { offerId: open.id, playerId: bot.id }, 'offer { rated }');
  expect([open.rated, seated.offer.rated]).toEqual([true, false]);
});

test('a player’s matches in play can be those of one league', async () => {
  const other = await site.league(['Di']);
  const { player } = await cy.mutate('leagueJoin', { inviteCode: other.inviteCode }, 'player { id }');
  const matchId = await start(other, 'CLASSIC_RPS', [other.players.Di, { playerId: player.id }]);
  await start(league, 'CLASSIC_RPS', [ann, cy]);
  await site.settle();
  const { viewer } = await cy.query(`{ viewer { matchesInPlay(leagueId: "${other.id}") { nodes { id } } } }`);
  expect(viewer.matchesInPlay.nodes).toEqual([{ id: matchId }]);
});
