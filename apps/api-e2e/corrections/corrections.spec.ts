import { sql } from '@throwdown/database';
import { damageAndRebuild, type Data, TestSite } from '@throwdown/test-site';
import { Club, DAY, namesOf, weekly } from '../seasons/fixtures/club';

let site: TestSite;
beforeAll(async () => (site = await TestSite.start({ now: '2027-01-04T09:00:00Z' })));
afterAll(() => site.stop());

const ROW = 'player { name } rankBefore rankAfter pointsBefore pointsAfter';
const PREVIEW = `query ($input: CorrectionPreviewInput!) { correctionPreview(input: $input) {
  standings { ${ROW} } overall { ${ROW} } ratings { player { name } before after }
  fixtures { fixture { round { name } } before { name } after { name } keepOrReplay }
  warnings reopens closedSeason { name } champions { before { name } after { name } }
  seedings { before { name } after { name } automatic } userErrors { code } } }`;

async function preview(club: Club, input: object): Promise<Data> {
  return (await club.organizer.query(PREVIEW, { input })).correctionPreview;
}

function changes(rows: Data[]): string[] {
  return rows.map(({ before, after, keepOrReplay, automatic }) =>
    [namesOf(before).join(''), namesOf(after).join(''), keepOrReplay ?? automatic].join(' '),
  );
}

/** The input that turns a result round, so that the first of the pair has won. */
async function reversal(club: Club, stageId: string, [winner = '', loser = '']: string): Promise<object> {
  return {
    matchId: (await club.fixture(stageId, winner + loser)).match.id,
    scores: club.scores(winner, loser),
  };
}

const reason = 'It was written down wrongly.';

test('after corrections, every table and rating history is that of a league that was right from the start', async () => {
  const TABLE = `standings { nodes { rank player { name } exactPoints played wins scoreFor decidedBy movement form
    rankHistory { rank } tieBreaks { tieBreak value addends { round value opponent { name } } } } }`;
  const HISTORY =
    '{ nodes { rank player { name } value exact deviation history { nodes { at value change } } } }';
  // Tied ratings are listed by player id, which differs between the two leagues.
  const ratings = async (club: Club, game: string) =>
    (await club.read(`ratings(game: ${game}) ${HISTORY}`)).ratings.nodes.toSorted((a: Data, b: Data) =>
      a.player.name.localeCompare(b.player.name),
    );
  const everything = async (club: Club) => ({
    ...(await club.season(`standings { nodes { rank player { name } points } } stages { ${TABLE} }`)),
    word: await ratings(club, 'WORD_RPS'),
    antes: await ratings(club, 'DIPLOMATIC_RPS'),
  });
  const open = async () => {
    const club = await Club.found(site, 'ABCD');
    const series = await club.start('SERIES', 'ABCD', { rounds: 1, play: { scorekeeper: true } });
    const game: string = (await club.fixtures(series))[0].match.id;
    const enter = (round: number, throws: Record<string, string>) =>
      club.do('roundEnter', {
        matchId: game,
        round,
        entries: Object.entries(throws).map(([name, entry]) => ({ playerId: club.id(name), entry })),
      });
    return { club, league: await club.start('ROUND_ROBIN', 'ABCD'), game, enter };
  };
  const [right, wrong] = [await open(), await open()];

  await right.club.play(right.league, 'A>D B=C');
  await wrong.club.play(wrong.league, 'D>A B=C');
  const friendly = { leagueId: wrong.club.league.id, game: 'WORD_RPS', playerIds: wrong.club.idsOf('BC') };
  const { match } = await wrong.club.do('matchStart', friendly, 'match { id }');
  await wrong.club.do('resultRecord', { matchId: match.id, scores: wrong.club.scores('B', 'C') });
  for (const results of ['C>D B>A', 'D>B A>C']) {
    await site.advance(7 * DAY);
    for (const { club, league } of [right, wrong]) await club.play(league, results);
  }
  await right.enter(1, { A: 'R', B: 'R', C: 'R', D: 'S' });
  await right.enter(2, { A: 'P', B: 'R', C: 'R' });
  await wrong.enter(1, { A: 'R', B: 'R', C: 'S', D: 'S' });
  await wrong.enter(2, { A: 'P', B: 'R' });
  await site.advance(DAY);
  const truth = await everything(right.club);
  expect(await everything(wrong.club)).not.toEqual(truth);

  const { club } = wrong;
  const fixes = [1, 2].map((round) => ({ playerId: club.id('C'), round, entry: 'R' }));
  expect((await preview(club, { matchId: wrong.game, fixes })).standings).toContainEqual(
    expect.objectContaining({ player: { name: 'C' }, pointsBefore: -1, pointsAfter: -2 / 3 }),
  );
  await club.do('resultCorrect', { ...(await reversal(club, wrong.league, 'AD')), reason });
  await club.do('recordCorrect', { matchId: wrong.game, fixes, reason });
  await club.do('matchVoid', { matchId: match.id, reason });
  expect(await everything(club)).toEqual(truth);

  const trail =
    'auditTrail(kinds: [RECORD_CORRECTED, MATCH_VOIDED]) { nodes { kind fixes { round was now } } }';
  const before = await club.read(trail);
  expect(before.auditTrail.nodes).toEqual([
    { kind: 'MATCH_VOIDED', fixes: [] },
    {
      kind: 'RECORD_CORRECTED',
      fixes: [
        { round: 1, was: 'SCISSORS', now: 'ROCK' },
        { round: 2, was: null, now: 'ROCK' },
      ],
    },
  ]);
  const read = async () => [await everything(club), await club.read(trail)];
  await damageAndRebuild(
    site,
    read,
    sql`delete from standings where place = 0`,
    sql`update ratings set value = 0`,
    sql`delete from audit_entries`,
  );
  expect(await read()).toEqual([truth, before]);
  await site.outageUntil(site.clock.now());
  expect(await read()).toEqual([truth, before]);
});

test('a preview saves nothing, and shows what the correction then does', async () => {
  const club = await Club.found(site, 'ABC', ['Member']);
  const stageId = await club.start('ROUND_ROBIN', 'ABC');
  await club.play(stageId, 'B>C A>B');
  const input = await reversal(club, stageId, 'CB');
  const heads = await site.platform.log.heads([club.league.id]);
  const { standings, overall, ratings } = await preview(club, input);
  expect([await site.platform.log.heads([club.league.id]), await club.table(stageId)]).toEqual([
    heads,
    '1A:1 2B:1 3C:0',
  ]);
  expect(standings).toEqual([
    { player: { name: 'C' }, rankBefore: 3, rankAfter: 1, pointsBefore: 0, pointsAfter: 1 },
    { player: { name: 'B' }, rankBefore: 2, rankAfter: 3, pointsBefore: 1, pointsAfter: 0 },
  ]);
  expect(overall.map(({ pointsAfter }: Data) => pointsAfter)).toEqual([75, 75, 0]);

  const refusals = [
    await club.league.players['Member']!.query(PREVIEW, { input }),
    await club.organizer.query(PREVIEW, { input: { ...input, void: true } }),
    await club.organizer.query(PREVIEW, { input: await reversal(club, stageId, 'BC') }),
    await club.organizer.query(PREVIEW, { input: { ...input, matchId: 'a\0b' } }),
  ];
  expect(refusals.map(({ correctionPreview }) => correctionPreview.userErrors[0].code)).toEqual([
    'FORBIDDEN',
    'INVALID_CORRECTION',
    'NO_CHANGE',
    'INVALID_TEXT',
  ]);

  await club.do('resultCorrect', { ...input, reason });
  const rated = (await club.read('ratings(game: WORD_RPS) { nodes { player { name } value } }')).ratings
    .nodes;
  expect(ratings.map(({ player, after }: Data) => ({ player, value: after }))).toEqual(
    expect.arrayContaining(rated),
  );
  expect(await club.table(stageId)).toBe('1A:1 1C:1 3B:0');
});

describe("when a semi-final's winner is corrected", () => {
  let club: Club;
  beforeAll(async () => (club = await Club.found(site, 'ABCD')));

  test('before the final starts, it gets the right player', async () => {
    const stageId = await club.start('KNOCKOUT', 'ABCD', { calendar: weekly(site) });
    await club.play(stageId, 'A>D B>C');
    const input = await reversal(club, stageId, 'DA');
    expect(changes((await preview(club, input)).fixtures)).toEqual(['AB DB false']);
    await club.do('resultCorrect', { ...input, reason });
    await site.advance(7 * DAY);
    expect(await club.playing(stageId)).toEqual(['DB']);
  });

  test.each([
    ['fixtureKeep', {}, 'FINISHED', [], 'FINISHED'],
    ['fixtureReplay', { reason }, 'RUNNING', ['DB'], 'VOID'],
  ])(
    'afterwards the preview names the final, and %s settles it',
    async (mutation, more, status, playing, oldMatch) => {
      const stageId = await club.start('KNOCKOUT', 'ABCD');
      await club.play(stageId, 'A>D B>C A>B');
      const input = await reversal(club, stageId, 'DA');
      const { fixtures } = await preview(club, input);
      expect([fixtures[0].fixture.round.name, ...changes(fixtures)]).toEqual(['Final', 'AB DB true']);
      await club.do('resultCorrect', { ...input, reason });
      const final = await club.fixture(stageId, 'AB');
      expect([final.keepOrReplay, await club.alerts()]).toEqual([true, ['BRACKET_CONFLICT']]);

      const { fixture } = await club.do(
        mutation,
        { fixtureId: final.id, ...more },
        'fixture { stage { status } matches { status } }',
      );
      expect([fixture.stage.status, await club.playing(stageId), fixture.matches[0].status]).toEqual([
        status,
        playing,
        oldMatch,
      ]);
      expect(await club.alerts()).toEqual([]);
    },
  );
});

test('a correction seeds a playoff again until it begins, and can change a champion after the season', async () => {
  const club = await Club.found(site, 'ABC');
  const group = await club.start('ROUND_ROBIN', 'ABC');
  const final = await club.draft('KNOCKOUT', '', {
    qualification: { stageIds: [group], count: 2 },
    calendar: weekly(site, 7),
  });
  await club.play(group, 'B>C A>B A>C');
  const input = await reversal(club, group, 'CB');
  const { seedings, fixtures } = await preview(club, input);
  expect([changes(seedings), changes(fixtures)]).toEqual([['AB AC true'], ['AB AC false']]);
  await club.do('resultCorrect', { ...input, reason });
  await site.advance(7 * DAY);
  expect(changes((await preview(club, await reversal(club, group, 'BC'))).seedings)).toEqual(['AC AB false']);

  await club.play(final, 'A>C');
  await club.do('seasonClose', { seasonId: club.seasonId, decidingStageId: final });
  expect(await preview(club, await reversal(club, final, 'CA'))).toMatchObject({
    closedSeason: { name: 'Spring' },
    champions: { before: [{ name: 'A' }], after: [{ name: 'C' }] },
  });
  const { match } = await club.fixture(final, 'AC');
  expect((await preview(club, { matchId: match.id, void: true })).champions.after).toEqual([]);
  expect((await preview(club, await reversal(club, group, 'BC'))).champions).toBeNull();
  await club.do('resultCorrect', { ...(await reversal(club, final, 'CA')), reason });
  expect(namesOf((await club.season('champions { name }')).champions)).toEqual(['C']);
});

test('a preview says that a fix would put a finished game back in play', async () => {
  const club = await Club.found(site, 'ABC');
  const stageId = await club.start('SERIES', 'ABC', { rounds: 1, play: { scorekeeper: true } });
  const matchId = (await club.fixtures(stageId))[0].match.id;
  const entries = ['R', 'NT', 'NT'].map((entry, seat) => ({ playerId: club.idsOf('ABC')[seat], entry }));
  await club.do('roundEnter', { matchId, round: 1, entries });
  const fix = (name: string, entry: string) =>
    preview(club, { matchId, fixes: [{ playerId: club.id(name), round: 1, entry }] });
  expect(await fix('B', 'R')).toMatchObject({ reopens: true, closedSeason: null, userErrors: [] });
  expect(await fix('A', 'P')).toMatchObject({ reopens: false, userErrors: [] });
});

test('a score that play could not reach is taken, with a warning', async () => {
  const club = await Club.found(site, 'AB');
  const start = async (game: string, settings = {}): Promise<string> => {
    const input = { leagueId: club.league.id, game, playerIds: club.idsOf('AB'), settings };
    return (await club.do('matchStart', input, 'match { id }')).match.id;
  };
  const matchId = await start('WORD_RPS');
  const recorded = await club.do(
    'resultRecord',
    { matchId, scores: club.scores('A', 'B', [1, 1]) },
    'warnings',
  );
  expect(recorded.warnings).toEqual([
    'This match is first to 2, and at 1–1 nobody has got there. It counts as a draw.',
  ]);

  const seven = { matchId, scores: club.scores('A', 'B', [7, 1]) };
  const tooMany = ['This match is first to 2, so nobody can have 7 points.'];
  expect((await preview(club, seven)).warnings).toEqual(tooMany);
  expect((await club.do('resultCorrect', { ...seven, reason }, 'warnings')).warnings).toEqual(tooMany);
  const right = { matchId, scores: club.scores('A', 'B', [2, 1]), reason };
  expect((await club.do('resultCorrect', right, 'warnings')).warnings).toEqual([]);

  const warnings = async (id: string, args: string): Promise<number> =>
    (await site.visitor.query(`{ match(id: "${id}") { scoreWarnings(${args}) } }`)).match.scoreWarnings
      .length;
  const fixed = await start('CLASSIC_RPS', { throws: 5 });
  expect([
    await warnings(matchId, 'points: [2, 2]'),
    await warnings(matchId, 'points: [1, 0], ending: CHALLENGE'),
    await warnings(fixed, 'points: [4, 0]'),
    await warnings(fixed, 'points: [4, 2]'),
  ]).toEqual([1, 0, 0, 1]);
});

test('the audit trail is public, with author and reason, and shows claims', async () => {
  const club = await Club.found(site, ['Ann', 'Bo', 'Cy', 'Di']);
  const stageId = await club.start('SWISS', ['Ann', 'Bo', 'Cy', 'Di'], { calendar: weekly(site) });
  const matchId = (await club.fixtures(stageId))[0].match.id;
  await club.do('resultRecord', { matchId, scores: club.scores('Ann', 'Cy') });
  await club.do('resultCorrect', { matchId, scores: club.scores('Cy', 'Ann', [2, 1]), reason });
  await club.do('stagePause', { stageId, until: new Date(site.clock.now() + DAY) });
  const { token } = await club.do('claimLinkCreate', { playerId: club.id('Bo') }, 'token');
  await (await site.signUp('Bo')).mutate('playerClaim', { token });
  await site.settle();

  const entry =
    'kind authorName reason players { name } resultBefore { winner { name } } resultAfter { scores { points } }';
  const { auditTrail } = await club.read(
    `auditTrail(first: 3) { totalCount pageInfo { endCursor } nodes { ${entry} } }`,
  );
  expect(auditTrail).toMatchObject({
    totalCount: 4,
    nodes: [
      { kind: 'PLAYER_CLAIMED', players: [{ name: 'Bo' }] },
      { kind: 'STAGE_PAUSED', authorName: 'Organizer' },
      {
        kind: 'RESULT_CORRECTED',
        authorName: 'Organizer',
        reason,
        resultBefore: { winner: { name: 'Ann' } },
        resultAfter: { scores: [{ points: 1 }, { points: 2 }] },
      },
    ],
  });
  const rest = await club.read(
    `auditTrail(after: "${auditTrail.pageInfo.endCursor}", matchId: "${matchId}") { nodes { kind } }`,
  );
  expect(rest.auditTrail.nodes).toEqual([{ kind: 'RESULT_RECORDED' }]);
});

test('an entry names its fixture or score, with what was there before', async () => {
  const club = await Club.found(site, 'ABCDE');
  const stageId = await club.start('ROUND_ROBIN', 'ABCD', { calendar: weekly(site) });
  const last = async (fields: string) =>
    (await club.read(`auditTrail(first: 1) { nodes { kind ${fields} } }`)).auditTrail.nodes[0];

  const { id: fixtureId, opensAt, closesAt } = await club.fixture(stageId, 'AB');
  const later = new Date(Date.parse(opensAt) + DAY).toISOString();
  await club.do('fixtureMove', { fixtureId, opensAt: later, closesAt });
  expect(await last('fixture { id } from until fromBefore untilBefore')).toEqual({
    kind: 'FIXTURE_MOVED',
    fixture: { id: fixtureId },
    from: later,
    until: closesAt,
    fromBefore: opensAt,
    untilBefore: closesAt,
  });

  const matchId = (await club.fixture(stageId, 'AD')).match.id;
  await club.do('resultRecord', { matchId, scores: club.scores('A', 'D', [2, 1]) });
  const result = { winner: { name: 'A' } };
  expect(await last('resultAfter { winner { name } }')).toEqual({
    kind: 'RESULT_RECORDED',
    resultAfter: result,
  });
  await club.do('matchVoid', { matchId, reason });
  expect(await last('resultBefore { winner { name } }')).toEqual({
    kind: 'MATCH_VOIDED',
    resultBefore: result,
  });

  await club.do('entrantAdd', { stageId, playerId: club.id('E') });
  expect(await last('players { name }')).toEqual({ kind: 'ENTRANT_ADDED', players: [{ name: 'E' }] });

  const timed = {
    leagueId: club.league.id,
    game: 'CLASSIC_RPS',
    playerIds: club.idsOf('AB'),
    timing: { secondsPerThrow: 60 },
  };
  const { match } = await club.do('matchStart', timed, 'match { id wait { deadline } }');
  await club.do('deadlineExtend', { matchId: match.id, until: later });
  expect(await last('until untilBefore')).toEqual({
    kind: 'MATCH_EXTENDED',
    until: later,
    untilBefore: match.wait.deadline,
  });
});

test('an appeal that succeeds reaches the bracket, the ratings and the trail like any correction', async () => {
  const club = await Club.found(site, 'BC', ['A', 'D']);
  const [a, d] = [club.league.players['A']!, club.league.players['D']!];
  const stageId = await club.start('KNOCKOUT', 'ABCD');
  const matchId = (await club.fixture(stageId, 'AD')).match.id;
  await a.mutate('throwSubmit', { matchId, round: 1, choice: 'A' });
  await d.mutate('throwSubmit', { matchId, round: 1, choice: '_' });
  await a.mutate('challengeRaise', { matchId, round: 1 });
  await d.mutate('appealRaise', { matchId });
  await site.settle();
  const outcome = async () => {
    const { ratings } = await club.read('ratings(game: WORD_RPS) { nodes { player { name } } }');
    return [(await club.fixtures(stageId)).at(-1).pair, ratings.nodes[0].player.name];
  };
  expect(await outcome()).toEqual(['A', 'A']);
  await club.do('appealRule', { matchId, overturn: true, reason });
  expect(await outcome()).toEqual(['D', 'D']);
  expect((await club.read('auditTrail { nodes { kind reason } }')).auditTrail.nodes).toEqual([
    { kind: 'RESULT_CORRECTED', reason },
    { kind: 'APPEAL_OVERTURNED', reason },
  ]);
});
