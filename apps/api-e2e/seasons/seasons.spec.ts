import { SYSTEM } from '@throwdown/access';
import { RunStage } from '@throwdown/seasons';
import { type Data, TestSite, until } from '@throwdown/test-site';
import { Club, namesOf } from './fixtures/club';

let site: TestSite;
beforeAll(async () => (site = await TestSite.start({ now: '2027-01-04T09:00:00Z' })));
afterAll(() => site.stop());

const ROUNDS = 'rounds { nodes { number name byes { name } fixtures { nodes { players { name } } } } }';

function roundsOf({ rounds }: Data): string[] {
  return rounds.nodes.map(({ fixtures, byes }: Data) =>
    [...fixtures.nodes.map(({ players }: Data) => namesOf(players).join('')), ...namesOf(byes)].join(' '),
  );
}

describe('setting up', () => {
  let club: Club;
  beforeAll(async () => (club = await Club.found(site, 'ABCDEFG', ['Member'])));

  async function preview(format: string, names: string, more: object = {}): Promise<Data> {
    const setUp = { ...club.stageInput(format, names, more), seasonId: undefined, name: undefined };
    const document = `query ($input: StagePreviewInput!) { stagePreview(input: $input) {
      matchCount endsAt rounds { name opensAt pairs { name } byes { name } } userErrors { code field message } } }`;
    return (await club.organizer.query(document, { input: { ...setUp, leagueId: club.league.id } }))
      .stagePreview;
  }

  test("a preview shows the draw and the dates, in the league's zone and around holidays", async () => {
    const calendar = { startDate: '2027-03-15', startTime: '18:00', holidays: [{ from: '2027-03-26' }] };
    const { rounds, ...rest } = await preview('ROUND_ROBIN', 'ABC', { calendar });
    expect(rest).toEqual({ matchCount: 3, endsAt: '2027-04-12T16:00:00.000Z', userErrors: [] });
    expect(
      rounds.map((round: Data) => [round.opensAt, round.pairs.map(namesOf), namesOf(round.byes)]),
    ).toEqual([
      ['2027-03-15T17:00:00.000Z', [['B', 'C']], ['A']],
      ['2027-03-29T16:00:00.000Z', [['A', 'B']], ['C']],
      ['2027-04-05T16:00:00.000Z', [['C', 'A']], ['B']],
    ]);
  });

  const day = { startDate: '2027-02-01' };
  test.each<[string, string, object, string, string]>([
    ['SWISS', 'ABCDEF', { rounds: 6 }, 'TOO_MANY_ROUNDS', '5 rounds is the most'],
    ['ROUND_ROBIN', 'ABCD', { rounds: 9 }, 'TOO_MANY_ROUNDS', 'has 3 rounds'],
    ['SERIES', 'ABC', { rounds: 0 }, 'TOO_FEW_ROUNDS', 'at least one'],
    ['SERIES', 'ABC', { game: 'WORD_RPS' }, 'GAME_DOES_NOT_SUIT', 'for two players'],
    ['KNOCKOUT', 'ABC', { game: 'DIPLOMATIC_RPS' }, 'GAME_DOES_NOT_SUIT', 'Choose a series'],
    ['SWISS', 'AB', { calendar: { ...day, timeZone: 'Mars/Olympus' } }, 'INVALID_CALENDAR', 'time zone'],
    ['SWISS', 'AB', { calendar: { startDate: '2027-02-30' } }, 'INVALID_CALENDAR', 'must exist'],
    [
      'SWISS',
      'AB',
      { calendar: { ...day, holidays: [{ from: '2027-03-02', to: '2027-03-01' }] } },
      'INVALID_CALENDAR',
      'end before',
    ],
    ['SWISS', 'ABA', {}, 'DUPLICATE_PLAYER', 'more than once'],
    ['SWISS', '', { playerIds: ['nobody', 'else'] }, 'NOT_IN_LEAGUE', 'nobody'],
    ['SWISS', 'AB', { weight: -1 }, 'OUT_OF_RANGE', 'from 0 to 100'],
    ['SWISS', 'AB', { tieBreaks: ['ROUNDS_SURVIVED'] }, 'INVALID_SET_UP', 'not a tie-break'],
    ['SWISS', 'AB', { play: { timing: { secondsPerThrow: 0 } } }, 'INVALID_TIMING', 'at least 1 second'],
    [
      'ROUND_ROBIN',
      '',
      { playerIds: Array.from({ length: 129 }, (_, i) => `p${i}`) },
      'TOO_MANY_ENTRANTS',
      '128',
    ],
  ])(
    '%#: an impossible %s is refused alike by the preview and by stageCreate',
    async (format, names, more, code, cause) => {
      const refusal = await club.organizer.refusal('stageCreate', club.stageInput(format, names, more));
      expect(refusal).toMatchObject({ code, message: expect.stringContaining(cause) });
      expect((await preview(format, names, more)).userErrors).toEqual([refusal]);
      expect((await club.season('stages { id }')).stages).toEqual([]);
    },
  );

  test('a draft can be changed until it starts, and then only renamed', async () => {
    const stageId = await club.draft('SWISS', 'ABCD', { rounds: 2, weight: 2 });
    await club.do('stageUpdate', { stageId, format: 'KNOCKOUT', playerIds: club.idsOf('DCB') });
    const draft = await club.stage(stageId, `status weight tieBreaks ${ROUNDS}`);
    expect([draft.status, draft.weight, draft.tieBreaks, roundsOf(draft)]).toEqual([
      'DRAFT',
      2,
      [],
      ['CB D', ''],
    ]);
    await club.do('stageStart', { stageId });
    expect((await club.organizer.refusal('stageUpdate', { stageId, name: 'Lost', weight: 1 })).code).toBe(
      'STAGE_STARTED',
    );
    expect((await club.organizer.refusal('stageDelete', { stageId })).code).toBe('STAGE_STARTED');
    expect((await club.do('stageUpdate', { stageId, name: 'Cup' }, 'stage { name }')).stage.name).toBe('Cup');
  });

  test('a season starts all its drafts or none', async () => {
    const [ready, lonely] = [
      await club.draft('SWISS', 'AB'),
      await club.draft('SWISS', 'C', { name: 'Lonely' }),
    ];
    const { seasonId } = club;
    expect((await club.organizer.refusal('seasonStart', { seasonId })).message).toMatch(
      /^Lonely: .* two entrants/,
    );
    expect(await club.playing(ready)).toEqual([]);
    await club.do('stageDelete', { stageId: lonely });
    await club.do('seasonStart', { seasonId });
    expect([await club.playing(ready), await club.stage(lonely, 'id')]).toEqual([['AB'], null]);
  });

  test('only organizers change a season, but a player may withdraw', async () => {
    const stageId = await club.start('ROUND_ROBIN', ['A', 'B', 'Member']);
    const [{ id: fixtureId }] = await club.fixtures(stageId);
    const { seasonId } = club;
    const entrant = { stageId, playerId: club.id('A') };
    const attempts = {
      seasonCreate: { leagueId: club.league.id, name: 'x' },
      seasonRename: { seasonId, name: 'x' },
      seasonStart: { seasonId },
      seasonClose: { seasonId },
      seasonCopy: { seasonId, name: 'x' },
      stageCreate: club.stageInput('SWISS', 'AB'),
      stageUpdate: { stageId, name: 'x' },
      stageDelete: { stageId },
      stageStart: { stageId },
      stagePause: { stageId, until: '2027-02-01T00:00:00Z' },
      stageResume: { stageId },
      stageExtend: { stageId, days: 1 },
      stageFinish: { stageId },
      entrantAdd: entrant,
      entrantWithdraw: entrant,
      entrantLeave: entrant,
      entrantReturn: entrant,
      entrantSubstitute: { ...entrant, substituteId: club.id('G') },
      fixtureMove: { fixtureId, opensAt: '2027-02-01T00:00:00Z' },
      fixtureReplay: { fixtureId, reason: 'x' },
      fixtureKeep: { fixtureId },
    };
    const member = club.league.players['Member']!;
    for (const [name, input] of Object.entries(attempts)) {
      expect([name, (await member.refusal(name, input)).code]).toEqual([name, 'FORBIDDEN']);
    }
    await member.mutate('entrantWithdraw', { stageId, playerId: member.playerId });
    expect(await club.playing(stageId)).toEqual(['AB']);
  });
});

describe('pairing', () => {
  let club: Club;
  beforeAll(async () => (club = await Club.found(site, 'ABCDEFG')));

  test('a round robin of five has five rounds, ten matches, and every rest shown as a bye', async () => {
    const stageId = await club.start('ROUND_ROBIN', 'ABCDE');
    expect(roundsOf(await club.stage(stageId, ROUNDS))).toEqual([
      'BE CD A',
      'EC AB D',
      'CA DE B',
      'AD BC E',
      'DB EA C',
    ]);
  });

  test('in a knockout of five, round 2 is current once 4 v 5 is over', async () => {
    const stageId = await club.start('KNOCKOUT', 'ABCDE');
    await club.play(stageId, 'D>E');
    const { currentRound } = await club.stage(
      stageId,
      'currentRound { name fixtures { nodes { sides { seed from { slot } } } } }',
    );
    expect([currentRound.name, await club.playing(stageId)]).toEqual(['Semi-finals', ['AD', 'BC']]);
    expect(currentRound.fixtures.nodes[0].sides).toEqual([
      { seed: 1, from: null },
      { seed: 4, from: { slot: 2 } },
    ]);
  });

  test('a Swiss looks past the nearest score to avoid a rematch', async () => {
    const stageId = await club.start('SWISS', 'ACBD', { rounds: 3 });
    await club.play(stageId, 'A>B C>D A>C B>D');
    expect(await club.playing(stageId)).toEqual(['AD', 'CB']);
  });

  test('a Swiss that cannot avoid a rematch tells the organizer', async () => {
    const stageId = await club.start('SWISS', 'ABC', { rounds: 3 });
    await club.do('entrantLeave', { stageId, playerId: club.id('C') });
    await club.play(stageId, 'A>B');
    expect([await club.playing(stageId), await club.alerts()]).toEqual([['AB'], ['FORCED_REMATCH']]);
  });

  test('a round that is told to open twice has one set of matches', async () => {
    const stageId = await club.start('SWISS', 'ABCD');
    await club.play(stageId, 'A>C B>D');
    const before = await site.platform.log.heads([club.league.id]);
    const turn = {
      leagueId: club.league.id,
      stageId,
      matchIds: [(await club.fixture(stageId, 'BD')).match.id],
    };
    await Promise.all([1, 2].map(() => site.platform.command(RunStage, turn, SYSTEM)));
    expect([await site.platform.log.heads([club.league.id]), await club.playing(stageId)]).toEqual([
      before,
      ['AB', 'CD'],
    ]);
  });

  test('a late entrant to a round robin meets everybody', async () => {
    const stageId = await club.start('ROUND_ROBIN', 'ABC');
    await club.do('entrantAdd', { stageId, playerId: club.id('D') });
    expect(roundsOf(await club.stage(stageId, ROUNDS))).toEqual(['BC AD', 'AB CD', 'CA BD']);
  });
});

describe('standings', () => {
  let club: Club;
  beforeAll(async () => (club = await Club.found(site, 'ABCDE')));

  test('matches that have not been played count for nothing', async () => {
    const stageId = await club.start('ROUND_ROBIN', 'ACDB');
    await club.play(stageId, 'A>B');
    const { standings } = await club.stage(stageId, 'standings { nodes { player { name } played draws } }');
    expect(standings.nodes.map((row: Data) => `${row.player.name}${row.played}${row.draws}`).sort()).toEqual([
      'A10',
      'B10',
      'C00',
      'D00',
    ]);
  });

  test('a row names the tie-break that placed it, with its addends, form and rank round by round', async () => {
    const stageId = await club.start('ROUND_ROBIN', 'ABCD');
    await club.play(stageId, 'D>A B>C C>D A>B B>D A>C');
    const { standing } = await club.stage(
      stageId,
      `standing(playerId: "${club.id('D')}") { rank decidedBy form movement rankHistory { rank }
        results { opponent { name } scoreFor fixture { status } }
        tieBreaks { tieBreak value addends { round opponent { name } value } } }`,
    );
    expect(standing).toMatchObject({
      rank: 4,
      decidedBy: 'HEAD_TO_HEAD',
      form: ['WIN', 'LOSS', 'LOSS'],
      movement: -3,
    });
    expect(standing.rankHistory).toEqual([{ rank: 1 }, { rank: 1 }, { rank: 4 }]);
    expect(standing.results[0]).toEqual({
      opponent: { name: 'A' },
      scoreFor: 2,
      fixture: { status: 'PLAYED' },
    });
    expect(standing.tieBreaks[0]).toEqual({
      tieBreak: 'HEAD_TO_HEAD',
      value: 0,
      addends: [{ round: 2, opponent: { name: 'C' }, value: 0 }],
    });
  });

  test('a subscriber sees the table change', async () => {
    const stageId = await club.start('SWISS', 'AB');
    const feeds = [
      site.visitor.subscribe(`subscription { it: stageUpdated(stageId: "${stageId}") { status } }`),
      site.visitor.subscribe(`subscription { it: seasonUpdated(seasonId: "${club.seasonId}") { name } }`),
    ];
    const latest = () => feeds.map(({ received }) => received.at(-1)?.data.it);
    await until(() => latest().every(Boolean));
    await club.play(stageId, 'A>B');
    await club.do('seasonRename', { seasonId: club.seasonId, name: 'Autumn' });
    await until(() => latest()[0].status === 'FINISHED' && latest()[1].name === 'Autumn');
    expect(feeds.map(({ received }) => received[0]?.data.it)).toEqual([
      { status: 'RUNNING' },
      { name: 'Spring' },
    ]);
    await Promise.all(feeds.map((feed) => feed.close()));
  });
});
