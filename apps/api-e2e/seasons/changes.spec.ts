import { type Client, type Data, TestSite } from '@throwdown/test-site';
import { Club, DAY, namesOf, weekly } from './fixtures/club';

let site: TestSite;
beforeAll(async () => (site = await TestSite.start({ now: '2027-01-04T00:00:00Z' })));
afterAll(() => site.stop());

const inDays = (days: number) => new Date(site.clock.now() + days * DAY).toISOString();
const HEAT = 'line places settledBy players { name }';
const heatsOf = (heats: Data[]) =>
  heats.map(
    ({ line, players, places, settledBy }) =>
      `${line} ${places} of ${namesOf(players).join('')} ${settledBy}`,
  );

async function preview(
  club: Club,
  stageId: string,
  change: string,
  name: string,
  substitute?: string,
): Promise<Data> {
  const input = { stageId, change, playerId: club.id(name), substituteId: substitute && club.id(substitute) };
  const query = `query ($input: EntrantPreviewInput!) { entrantPreview(input: $input) {
    warnings roundsBefore roundsAfter userErrors { code } standings { player { name } pointsAfter }
    fixtures { players { name } roundBefore roundAfter statusBefore statusAfter voidsMatch } } }`;
  return (await club.organizer.query(query, { input })).entrantPreview;
}

async function told(player: Client): Promise<Data[]> {
  await site.notified();
  return (await player.query('{ viewer { notifications(first: 20) { nodes { kind title body } } } }')).viewer
    .notifications.nodes;
}

/** The latest entry of this kind in the audit trail, as who did it, what was and what is. */
async function audited(club: Club, kind: string): Promise<string> {
  const selection = 'authorName before after days playersBefore { name } players { name }';
  const [entry] = (await club.read(`auditTrail(kinds: [${kind}]) { nodes { ${selection} } }`)).auditTrail
    .nodes;
  expect(entry.authorName).toBe('Organizer');
  return [
    namesOf(entry.playersBefore).join(''),
    entry.before,
    '>',
    namesOf(entry.players).join(''),
    entry.after,
    entry.days,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Plays a stage out, with the earlier letter always winning. */
async function playOut(club: Club, stageId: string): Promise<void> {
  for (let pairs; (pairs = await club.playing(stageId)).length > 0;)
    await club.play(stageId, pairs.map((pair) => [...pair].sort().join('>')).join(' '));
}

async function copied(club: Club, divisionIds: string[]): Promise<string[]> {
  const input = { seasonId: club.seasonId, name: 'Next', divisionIds };
  const { season } = await club.do(
    'seasonCopy',
    input,
    'season { id stages { entrants { nodes { player { name } } } } }',
  );
  await club.do('seasonStart', { seasonId: season.id });
  return season.stages.map(({ entrants }: Data) =>
    entrants.nodes.map(({ player }: Data) => player.name).join(''),
  );
}

describe('the wrong player is withdrawn', () => {
  test('and reinstated, after a preview, with their results back and the forfeit voided', async () => {
    const club = await Club.found(site, 'ABCD');
    const stageId = await club.start('ROUND_ROBIN', 'ABCD');
    await club.play(stageId, 'D>A B>C');
    const [table, { match }, entrant] = [
      await club.table(stageId),
      await club.fixture(stageId, 'CD'),
      { stageId, playerId: club.id('D') },
    ];
    await club.do('entrantWithdraw', entrant);
    const withdrawn = await club.table(stageId);

    const { standings, fixtures } = await preview(club, stageId, 'REINSTATE', 'D');
    expect(standings).toContainEqual({ player: { name: 'D' }, pointsAfter: 1 });
    expect(fixtures).toMatchObject([
      { statusBefore: 'PLAYED', statusAfter: 'PLAYING', voidsMatch: true },
      { statusBefore: 'CANCELLED', statusAfter: 'SCHEDULED', voidsMatch: false },
    ]);
    expect(await club.table(stageId)).toBe(withdrawn);

    await club.do('entrantReinstate', entrant);
    expect([await club.table(stageId), await club.playing(stageId)]).toEqual([table, ['DC', 'AB']]);
    expect(await site.visitor.query(`{ match(id: "${match.id}") { status } }`)).toEqual({
      match: { status: 'VOID' },
    });
    expect(await audited(club, 'ENTRANT_REINSTATED')).toBe('WITHDRAWN > D ACTIVE');
  });

  test('which had drawn the playoff: it waits for the division again', async () => {
    const club = await Club.found(site, 'ABC');
    const stageId = await club.start('ROUND_ROBIN', 'ABC');
    const playoff = await club.draft('KNOCKOUT', '', {
      name: 'Final',
      qualification: { stageIds: [stageId], count: 2 },
      calendar: weekly(site, 7),
    });
    await club.play(stageId, 'C>B A>B');
    await club.do('entrantWithdraw', { stageId, playerId: club.id('C') });
    expect((await preview(club, stageId, 'REINSTATE', 'C')).warnings).toEqual([
      'The draw of Final is taken back, until this stage has finished again.',
    ]);
    await club.do('entrantReinstate', { stageId, playerId: club.id('C') });
    expect(await club.stage(playoff, 'status')).toEqual({ status: 'WAITING' });
    await club.play(stageId, 'C>A');
    expect((await club.fixtures(playoff))[0].pair).toBe('CA');
  });
});

test('three divisions go into a top eight with no pair from one division, and the winners seeded first', async () => {
  const club = await Club.found(site, 'ABCDEFGHI');
  const stageIds = [];
  for (const names of ['ABC', 'DEF', 'GHI']) stageIds.push(await club.start('ROUND_ROBIN', names));
  const playoff = await club.draft('KNOCKOUT', '', { qualification: { stageIds, count: 8 } });
  for (const stageId of stageIds) await playOut(club, stageId);
  expect(await club.playing(playoff)).toEqual(['AF', 'BH', 'DC', 'GE']);
  expect(heatsOf((await club.season(`deadHeats { ${HEAT} }`)).deadHeats)).toEqual([
    'PLAYOFF 2 of CFI STAGE_ORDER',
  ]);
});

describe('when A, B and C beat each other', () => {
  async function circle(more = {}) {
    const club = await Club.found(site, 'ABCDE');
    const stageId = await club.start('ROUND_ROBIN', 'ABC', more);
    const final = () => club.draft('KNOCKOUT', '', { qualification: { stageIds: [stageId], count: 2 } });
    return { club, stageId, final, play: () => club.play(stageId, 'B>C A>B C>A') };
  }

  test('the final waits for the organizer', async () => {
    const { club, stageId, final, play } = await circle();
    const finalId = await final();
    await play();
    const heats = async () => heatsOf((await club.season(`deadHeats { ${HEAT} }`)).deadHeats);
    expect([(await club.stage(finalId, 'status')).status, await club.alerts(), await heats()]).toEqual([
      'WAITING',
      ['DEAD_HEAT'],
      ['PLAYOFF 2 of ABC null'],
    ]);
    expect(
      (await club.organizer.refusal('deadHeatSettle', { stageId, playerIds: club.idsOf('CD') })).code,
    ).toBe('NOT_LEVEL');
    await club.do('deadHeatSettle', { stageId, playerIds: club.idsOf('CB') });
    expect([
      await club.playing(finalId),
      await club.alerts(),
      await heats(),
      await club.table(stageId),
    ]).toEqual([['CB'], [], ['PLAYOFF 2 of CBA ORGANIZER'], '1C:1 1B:1 1A:1']);
    expect(await audited(club, 'DEAD_HEAT_SETTLED')).toBe('ABC > CBA');
  });

  test('or goes by seed, if the stage said that it would', async () => {
    const { club, stageId, final, play } = await circle({ tieBreaks: ['HEAD_TO_HEAD', 'SEED'] });
    const finalId = await final();
    await play();
    expect([await club.playing(finalId), await club.table(stageId)]).toEqual([['AB'], '1A:1 2B:1 3C:1']);
  });

  test('the organizer may name the champion, and must say who goes down', async () => {
    const { club, stageId, play } = await circle();
    const divisionIds = [stageId, await club.start('ROUND_ROBIN', 'DE')];
    await play();
    await playOut(club, divisionIds[1]!);
    const { seasonId } = club;
    expect(namesOf((await club.stage(stageId, 'leaders { name }')).leaders)).toEqual([...'ABC']);
    await club.do('seasonClose', { seasonId, decidingStageId: stageId, championId: club.id('B') });
    expect(await club.season('champions { name }')).toEqual({ champions: [{ name: 'B' }] });
    expect(await audited(club, 'CHAMPION_CHOSEN')).toBe('ABC > B');

    expect(
      (await club.organizer.refusal('seasonCopy', { seasonId, name: 'Next', divisionIds })).message,
    ).toBe('A, B and C are level across the relegation line. Settle that dead heat first.');
    const { seasonCopyPreview } = await club.organizer.query(
      `query ($input: SeasonCopyPreviewInput!) { seasonCopyPreview(input: $input) { deadHeats { ${HEAT} } } }`,
      { input: { seasonId, divisionIds } },
    );
    expect(heatsOf(seasonCopyPreview.deadHeats)).toEqual(['RELEGATION 2 of ABC null']);
    await club.do('deadHeatSettle', { stageId, playerIds: club.idsOf('BCA') });
    expect(await copied(club, divisionIds)).toEqual(['BCD', 'AE']);
  });
});

test('a substitute from another division is warned of, and is in one division of the copy', async () => {
  const club = await Club.found(site, 'ABCDEFGH');
  const [top, lower] = [
    await club.start('ROUND_ROBIN', 'ABCD'),
    await club.start('ROUND_ROBIN', 'EFGH', { name: 'Division 2' }),
  ];
  expect((await preview(club, top, 'SUBSTITUTE', 'D', 'G')).warnings).toEqual([
    expect.stringMatching(/^G also plays in Division 2,/),
  ]);
  await club.do('entrantSubstitute', { stageId: top, playerId: club.id('D'), substituteId: club.id('G') });
  for (const stageId of [top, lower]) await playOut(club, stageId);
  expect(await copied(club, [top, lower])).toEqual(['ABCE', 'FGH']);
});

test('a ninth player in week 1 makes nine full rounds, as previewed, and the others are told', async () => {
  const club = await Club.found(site, 'BCDEFGHI', ['A']);
  const stageId = await club.start('ROUND_ROBIN', 'ABCDEFGH', { name: 'Division 1', calendar: weekly(site) });
  await club.draft('KNOCKOUT', '', {
    name: 'Playoff',
    qualification: { stageIds: [stageId], count: 4 },
    calendar: weekly(site, 49),
  });
  const planned = await preview(club, stageId, 'ADD', 'I');
  expect(planned).toMatchObject({
    roundsBefore: 7,
    roundsAfter: 9,
    warnings: ['Playoff is put back by 14 days.'],
  });
  await club.do('entrantAdd', { stageId, playerId: club.id('I') });

  const fixtures = await club.fixtures(stageId);
  expect(fixtures.map(({ round }) => round.number)).toEqual(
    [...Array(36).keys()].map((at) => 1 + Math.floor(at / 4)),
  );
  expect(fixtures.map(({ pair, round }) => pair + round.number)).toEqual(
    expect.arrayContaining(
      planned.fixtures.map(({ players, roundAfter }: Data) => namesOf(players).join('') + roundAfter),
    ),
  );
  expect(
    (await told(club.league.players['A']!)).filter(({ kind }) => kind === 'FIXTURES_CHANGED'),
  ).toMatchObject([
    {
      title: 'Your fixtures in Division 1 have changed',
      body: expect.stringContaining('A player has entered late. Round 1 against H'),
    },
  ]);
});

test('a playoff follows its division, through more time, a pause of the season and an overrun', async () => {
  const club = await Club.found(site, 'AB');
  const [start, { seasonId }] = [site.clock.now(), club];
  const stageId = await club.start('ROUND_ROBIN', 'AB', {
    calendar: weekly(site),
    play: { scorekeeper: true },
  });
  const playoff = await club.draft('KNOCKOUT', '', {
    qualification: { stageIds: [stageId], count: 2 },
    calendar: weekly(site, 7),
  });
  const cup = await club.draft('KNOCKOUT', 'AB', { calendar: weekly(site, 30) });
  const opensOn = async (id: string) => (Date.parse((await club.fixtures(id))[0].opensAt) - start) / DAY;

  await club.do('stageExtend', { stageId, days: 2 });
  expect([await opensOn(playoff), await opensOn(cup)]).toEqual([9, 30]);
  await club.do('seasonExtend', { seasonId, days: 1 });
  await club.do('seasonPause', { seasonId, until: inDays(3) });
  expect([await club.stage(stageId, 'status'), await opensOn(playoff), await opensOn(cup)]).toEqual([
    { status: 'PAUSED' },
    13,
    34,
  ]);
  const [was, is] = [31, 34].map((days) => inDays(days).slice(0, 10));
  expect(await audited(club, 'STAGE_POSTPONED')).toBe(`${was} > ${is}`);
  await club.do('seasonResume', { seasonId });
  await site.advance(16 * DAY);
  expect([await opensOn(playoff), await club.alerts()]).toEqual([
    16,
    ['FIXTURE_OVERDUE', 'STAGE_NOT_STARTED'],
  ]);
  await club.play(stageId, 'A>B');
  expect(await club.playing(playoff)).toEqual(['AB']);

  const { season } = await club.do(
    'seasonCopy',
    { seasonId, name: 'Next', startDate: '2028-01-03' },
    'season { stages { calendar { startDate } } }',
  );
  expect(season.stages.map(({ calendar }: Data) => calendar.startDate)).toEqual([
    '2028-01-03',
    '2028-01-10',
    '2028-02-02',
  ]);
});

test('an open fixture that is moved is not won by having been ready before its new window', async () => {
  const club = await Club.found(site, '', ['A', 'B']);
  const stageId = await club.start('ROUND_ROBIN', 'AB', { calendar: weekly(site) });
  const [{ id: fixtureId, match }, { A, B }] = [await club.fixture(stageId, 'AB'), club.league.players];
  await A!.mutate('matchReady', { matchId: match.id });
  await club.do('fixtureMove', { fixtureId, opensAt: inDays(14) });
  expect((await A!.refusal('matchReady', { matchId: match.id })).code).toBe('WINDOW_NOT_OPEN');
  expect((await A!.refusal('matchTimePropose', { matchId: match.id, at: inDays(1) })).code).toBe(
    'INVALID_TIME',
  );
  expect((await told(B!)).map(({ kind }) => kind)).toContain('FIXTURES_CHANGED');
  const toMove = async () =>
    (await B!.query(`{ match(id: "${match.id}") { viewerSeat { toMove } } }`)).match.viewerSeat.toMove;
  expect(await toMove()).toBe(false);
  await site.advance(14 * DAY);
  expect(await toMove()).toBe(true);
  await B!.mutate('matchReady', { matchId: match.id });
  await site.advance(7 * DAY);
  expect(await club.table(stageId)).toBe('1B:1 2A:0');
});

test('a game whose clock is running cannot be published as opening later', async () => {
  const club = await Club.found(site, 'ABC');
  const [{ id: fixtureId }] = await club.fixtures(
    await club.start('SERIES', 'ABC', { calendar: weekly(site) }),
  );
  expect((await club.organizer.refusal('fixtureMove', { fixtureId, opensAt: inDays(3) })).code).toBe(
    'FIXTURE_STARTED',
  );
});

test('a series waits for those who have not joined, or leaves them out, as the organizer chooses', async () => {
  const club = await Club.found(site, 'CD', ['A', 'B']);
  const stageId = await club.start('SERIES', 'ABCD', { calendar: weekly(site), play: { unjoined: 'HOLD' } });
  const awaited = async () =>
    namesOf((await club.stage(stageId, 'awaited { nodes { name } }')).awaited.nodes).sort();
  await site.advance(2 * DAY);
  expect([await club.playing(stageId), await awaited(), await club.alerts()]).toEqual([
    [],
    ['C', 'D'],
    ['PLAYERS_AWAITED'],
  ]);

  const { token } = await club.do('claimLinkCreate', { playerId: club.id('C') }, 'token');
  await (await site.signUp('C')).mutate('playerClaim', { token });
  await site.settle();
  expect(await awaited()).toEqual(['D']);
  await club.do('unjoinedRuleSet', { stageId, rule: 'LEAVE_OUT' });
  expect(await audited(club, 'UNJOINED_RULE_SET')).toBe('HOLD > LEAVE_OUT');
  const [{ match }] = await club.fixtures(stageId);
  const { seats } = (
    await site.visitor.query(`{ match(id: "${match.id}") { seats { nodes { player { name } } } } }`)
  ).match;
  expect(seats.nodes.map(({ player }: Data) => player.name).sort()).toEqual([...'ABC']);
});

test('a Swiss gains a round, and its pairings are swapped until a throw is made', async () => {
  const club = await Club.found(site, 'BCD', ['A']);
  const stageId = await club.start('SWISS', 'ABCD');
  const swap = { stageId, playerId: club.id('B'), otherId: club.id('C') };
  await club.do('pairingsSwap', swap);
  expect(await club.playing(stageId)).toEqual(['AB', 'CD']);
  await club.do('stageRoundsSet', { stageId, rounds: 3 });
  expect([await audited(club, 'PAIRINGS_SWAPPED'), await audited(club, 'STAGE_ROUNDS_SET')]).toEqual([
    'BDAC > CDAB',
    '2 > 3',
  ]);
  const { match } = await club.fixture(stageId, 'AB');
  await club.league.players['A']!.mutate('throwSubmit', { matchId: match.id, round: 1, choice: 'A' });
  expect((await club.organizer.refusal('pairingsSwap', swap)).code).toBe('FIXTURE_STARTED');
});

test('a player who will be away asks for more time, which takes one step to grant', async () => {
  const club = await Club.found(site, 'BCD', ['A']);
  const stageId = await club.start('ROUND_ROBIN', 'ABCD', { calendar: weekly(site) });
  const [player, second, third] = [
    club.league.players['A']!,
    await club.fixture(stageId, 'AB'),
    await club.fixture(stageId, 'AC'),
  ];
  await player.mutate('fixtureMoreTimeRequest', { fixtureId: third.id });
  expect(await club.alerts()).toEqual(['TIME_REQUESTED']);
  await club.do('fixtureMoreTimeAnswer', { fixtureId: third.id, grant: true });
  const granted = await club.fixture(stageId, 'AC');
  expect([
    granted.opensAt,
    Date.parse(granted.closesAt) - Date.parse(third.closesAt),
    await club.alerts(),
  ]).toEqual([third.opensAt, 7 * DAY, []]);
  expect((await told(player))[0].body).toMatch(/^The request for more time was granted. Round 3 against C/);
  expect(await audited(club, 'FIXTURE_TIME_GRANTED')).toBe('> A 7');

  // A request that is unanswered when the window opens goes into the match.
  await player.mutate('fixtureMoreTimeRequest', { fixtureId: second.id, days: 2 });
  await site.advance(7 * DAY);
  await club.do('moreTimeAnswer', { matchId: (await club.fixture(stageId, 'AB')).match.id, grant: true });
  expect(Date.parse((await club.fixture(stageId, 'AB')).closesAt) - Date.parse(second.closesAt)).toBe(
    2 * DAY,
  );
});
