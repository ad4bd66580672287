import { type Data, type Member, type TestLeague, TestSite } from '@throwdown/test-site';
import { play, read, start } from './fixtures/play';
import { listRows } from './fixtures/rows';
import { blankAll } from '../leagues/fixtures/mentions';

const DAY = 24 * 60 * 60 * 1000;

let site: TestSite;
let league: TestLeague<'Ann' | 'Bo' | 'Cy'>;
let ann: Member, bo: Member, cy: Member;

beforeAll(async () => {
  site = await TestSite.start();
  league = await site.league(['Ann', 'Bo', 'Cy']);
  ({ Ann: ann, Bo: bo, Cy: cy } = league.players);
});
afterAll(() => site.stop());

const ids = ({ nodes }: Data): string[] => nodes.map(({ id }: Data) => id);

async function ofLeague(selection: string): Promise<Data> {
  await site.settle();
  return (await site.visitor.query(`{ league(slug: "${league.slug}") { it: ${selection} } }`)).league.it;
}

async function ofPlayer({ playerId }: { playerId: string }, selection: string): Promise<Data> {
  await site.settle();
  return (await site.visitor.query(`{ player(id: "${playerId}") { it: ${selection} } }`)).player.it;
}

describe('three finished matches', () => {
  const played: string[] = [];

  beforeAll(async () => {
    const games: [Member, string, string][] = [
      [bo, 'RRP', 'SRR'],
      [bo, 'RS', 'PR'],
      [cy, 'PP', 'RR'],
    ];
    for (const [opponent, own, other] of games) {
      const matchId = await start(league, 'CLASSIC_RPS', [ann, opponent], { rated: opponent === bo });
      await play(matchId, [ann, own], [opponent, other]);
      played.unshift(matchId);
      await site.advance(DAY);
    }
  });

  test('are filtered and paged', async () => {
    const first = await ofLeague('matches(first: 2) { totalCount nodes { id } pageInfo { endCursor } }');
    const rest = await ofLeague(`matches(after: "${first.pageInfo.endCursor}") { nodes { id } }`);
    expect([first.totalCount, ...ids(first), ...ids(rest)]).toEqual([3, ...played]);
    expect(ids(await ofLeague('matches(rated: false, orderBy: LATEST_ENDED) { nodes { id } }'))).toEqual([
      played[0],
    ]);
    expect(ids(await ofLeague('matches(game: WORD_RPS) { nodes { id } }'))).toEqual([]);
    const secondDay = 'since: "2027-01-05T00:00:00Z", before: "2027-01-06T00:00:00Z"';
    expect(ids(await ofLeague(`matches(${secondDay}) { nodes { id } }`))).toEqual([played[1]]);
    expect(ids(await ofPlayer(ann, `matches(opponentId: "${bo.playerId}") { nodes { id } }`))).toEqual(
      played.slice(1),
    );
  });

  test('give head-to-head records', async () => {
    const { nodes } = await ofPlayer(
      ann,
      'headToHead { nodes { opponent { name } wins draws losses pointsFor pointsAgainst } }',
    );
    expect(nodes).toEqual([
      { opponent: { name: 'Bo' }, wins: 1, draws: 0, losses: 1, pointsFor: 2, pointsAgainst: 2 },
      { opponent: { name: 'Cy' }, wins: 1, draws: 0, losses: 0, pointsFor: 2, pointsAgainst: 0 },
    ]);
  });

  test('give throwing habits', async () => {
    const steps = '{ repeated movedUp movedDown }';
    const selection = `throwCount hands { count } openings { count } afterWin ${steps} afterLoss ${steps} afterTie ${steps}`;
    expect(await ofPlayer(ann, `habits(game: CLASSIC_RPS) { ${selection} }`)).toEqual({
      throwCount: 7,
      hands: [{ count: 3 }, { count: 3 }, { count: 1 }],
      openings: [{ count: 2 }, { count: 1 }, { count: 0 }],
      afterWin: { repeated: 2, movedUp: 0, movedDown: 0 },
      afterLoss: { repeated: 0, movedUp: 0, movedDown: 1 },
      afterTie: { repeated: 0, movedUp: 1, movedDown: 0 },
    });
  });

  test('are replayed round by round', async () => {
    const { rounds } = await read(site.visitor, played[2] ?? '', 'rounds { nodes { scores { points } } }');
    expect(rounds.nodes.map(({ scores }: Data) => `${scores[0].points}-${scores[1].points}`)).toEqual([
      '1-0',
      '1-0',
      '2-0',
    ]);
  });
});

test("the viewer's moves span leagues, soonest deadline first", async () => {
  const other = await site.league(['Di']);
  const { player } = await ann.mutate('leagueJoin', { inviteCode: other.inviteCode }, 'player { id }');
  const never = await start(league, 'CLASSIC_RPS', [ann, bo]);
  const soon = await start(other, 'WORD_RPS', [{ playerId: player.id }, other.players.Di], {
    timing: { secondsPerThrow: 60 },
  });
  const later = await start(league, 'DIPLOMATIC_RPS', [ann, bo, cy], { timing: { secondsPerThrow: 600 } });
  await site.settle();
  const LISTS = '{ viewer { moves { nodes { id } } matchesInPlay { nodes { id } } } }';
  expect(ids((await ann.query(LISTS)).viewer.moves)).toEqual([soon, later, never]);

  await play(later, [ann, 'R']);
  const { viewer } = await ann.query(LISTS);
  expect(ids(viewer.moves)).toEqual([soon, never]);
  expect(ids(viewer.matchesInPlay)).toEqual([soon, later, never]);
});

describe('an offer', () => {
  async function offer(host: Pick<Member, 'mutate'>, input: object): Promise<string> {
    return (await host.mutate('offerCreate', { leagueId: league.id, ...input }, 'offer { id }')).offer.id;
  }

  test('of a friendly starts when its opponent accepts', async () => {
    const offerId = await offer(ann, {
      game: 'WORD_RPS',
      opponentId: bo.playerId,
      title: 'Lunch',
      settings: { target: 3 },
    });
    await site.settle();
    expect(ids((await bo.query('{ viewer { offers { nodes { id } } } }')).viewer.offers)).toEqual([offerId]);
    expect(await ofLeague('openGames { totalCount }')).toEqual({ totalCount: 0 });
    expect(await cy.refusal('offerAccept', { offerId })).toMatchObject({ code: 'FORBIDDEN' });
    expect(await ann.refusal('offerStart', { offerId })).toMatchObject({ code: 'TOO_FEW_PLAYERS' });
    const accepted = await bo.mutate(
      'offerAccept',
      { offerId },
      'offer { status match { title playerCount settings { target } } }',
    );
    expect(accepted.offer).toEqual({
      status: 'STARTED',
      match: { title: 'Lunch', playerCount: 2, settings: { target: 3 } },
    });
  });

  test('of an open game is joined and left until its host starts it', async () => {
    const offerId = await offer(league.organizer, { game: 'DIPLOMATIC_RPS' });
    expect(ids(await ofLeague('openGames { nodes { id } }'))).toEqual([offerId]);
    for (const player of [cy, bo, ann, ann]) await player.mutate('offerAccept', { offerId });
    const left = await bo.mutate(
      'offerDecline',
      { offerId },
      'offer { url viewerCanJoin players { nodes { name } } }',
    );
    expect(left.offer).toEqual({
      url: `http://throwdown.test/offers/${offerId}`,
      viewerCanJoin: true,
      players: { nodes: [{ name: 'Cy' }, { name: 'Ann' }] },
    });
    expect(await ann.refusal('offerStart', { offerId })).toMatchObject({ code: 'FORBIDDEN' });
    await league.organizer.mutate('offerStart', { offerId });
    expect(await read(bo, offerId, 'playerCount')).toEqual({ playerCount: 2 });
    expect(await bo.refusal('offerAccept', { offerId })).toMatchObject({ code: 'OFFER_CLOSED' });
  });

  test('is checked when it is made', async () => {
    const refused = async (input: object): Promise<string> =>
      (await ann.refusal('offerCreate', { leagueId: league.id, game: 'CLASSIC_RPS', ...input })).code;
    expect(await refused({ settings: { sentences: true } })).toBe('INVALID_SETTINGS');
    expect(await refused({ opponentId: ann.playerId })).toBe('SAME_PLAYER');
    expect(await refused({ opponentId: 'nobody' })).toBe('NOT_IN_LEAGUE');
    expect(await refused({ leagueId: 'elsewhere' })).toBe('FORBIDDEN');
  });

  test('can be declined, and lapses after a week', async () => {
    const declined = await offer(ann, { game: 'CLASSIC_RPS', opponentId: bo.playerId });
    expect((await bo.mutate('offerDecline', { offerId: declined }, 'offer { status }')).offer.status).toBe(
      'DECLINED',
    );
    const ignored = await offer(ann, { game: 'CLASSIC_RPS' });
    await site.advance(7 * DAY);
    expect((await ann.query(`{ matchOffer(id: "${ignored}") { status } }`)).matchOffer.status).toBe(
      'EXPIRED',
    );
  });
});

test("a merged player takes over the duplicate's seats, unless the two have met", async () => {
  const { player } = await league.organizer.mutate(
    'playerAdd',
    { leagueId: league.id, name: 'Cyrus' },
    'player { id }',
  );
  const matchId = await start(league, 'CLASSIC_RPS', [{ playerId: player.id }, bo], { title: 'Cyrus v Bo' });
  expect(
    await league.organizer.refusal('playersMerge', { playerId: bo.playerId, duplicateId: player.id }),
  ).toMatchObject({ code: 'HAVE_MET' });
  await league.organizer.mutate('playersMerge', { playerId: cy.playerId, duplicateId: player.id });
  await play(matchId, [cy, 'RR'], [bo, 'SS']);
  expect(await read(cy, matchId, 'viewerSeat { result }')).toEqual({ viewerSeat: { result: 'WIN' } });
  expect(ids(await ofPlayer(cy, 'matches { nodes { id } }'))).toContain(matchId);

  await blankAll(league, { playerId: cy.playerId });
  await league.organizer.mutate('playerErase', { playerId: cy.playerId });
  expect(await read(bo, matchId, 'title')).toEqual({ title: '[erased] v Bo' });
});

test('the rebuilt lists equal the live ones', async () => {
  const [live, rebuilt] = await listRows(site, league.slug);
  expect(rebuilt).toEqual(live);
});
