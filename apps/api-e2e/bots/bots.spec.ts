import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { type Client, type Data, type Member, type TestLeague, TestSite, until } from '@throwdown/test-site';

let site: TestSite;
let league: TestLeague<'Ann'>;
let ann: Member;
let expert: string;

async function addBots(input: object): Promise<Data[]> {
  const selection = 'players { id name kind houseBot { level style } }';
  return (await league.organizer.mutate('botsAdd', { leagueId: league.id, ...input }, selection)).players;
}

async function start(game: string, playerIds: string[], options: object = {}): Promise<string> {
  const input = { leagueId: league.id, game, playerIds, ...options };
  return (await league.organizer.mutate('matchStart', input, 'match { id }')).match.id;
}

/** The match once the bots have done all that they will. */
async function read(id: string, selection: string, viewer: Client = ann): Promise<Data> {
  await site.settle();
  return (await viewer.query(`query ($id: ID!) { match(id: $id) { ${selection} } }`, { id })).match;
}

async function play(matchId: string, choices: string): Promise<void> {
  for (const choice of choices) {
    const { wait } = await read(matchId, 'wait { round }');
    await ann.mutate('throwSubmit', { matchId, round: wait.round, choice });
  }
}

const RESULT = 'winner { id } ending';

beforeAll(async () => {
  site = await TestSite.start({ environment: { LINK_PARSER: 'not-installed' } });
  league = await site.league(['Ann']);
  ann = league.players.Ann;
  expert = (await addBots({}))[0].id;
});
afterAll(() => site.stop());

describe('botsAdd', () => {
  it('adds marked players, with a mix of styles', async () => {
    const bots = await addBots({ count: 4, level: 'BEGINNER' });
    expect(bots[0]).toMatchObject({ name: 'Vellum Bot', kind: 'BOT', houseBot: { level: 'BEGINNER' } });
    expect(bots.map(({ houseBot }) => houseBot.style).sort()).toEqual([
      'FOLLOWER',
      'LOYALIST',
      'LOYALIST',
      'TRAITOR',
    ]);
  });

  it('is for organizers, within limits', async () => {
    const code = async (client: Client, count: number) =>
      (await client.refusal('botsAdd', { leagueId: league.id, count })).code;
    expect(await code(ann, 1)).toBe('FORBIDDEN');
    expect(await code(league.organizer, 0)).toBe('OUT_OF_RANGE');
    expect(await code(league.organizer, 500)).toBe('LIMIT_REACHED');
  });
});

describe('in classic RPS', () => {
  it('a bot seals its throw like anyone, and the match is unrated', async () => {
    const id = await start('CLASSIC_RPS', [ann.playerId, expert], { rated: true });
    expect(await read(id, `rated seat(playerId: "${expert}") { sealedThrow { choice commitment } }`)).toEqual(
      {
        rated: false,
        seat: { sealedThrow: { choice: null, commitment: expect.any(String) } },
      },
    );
  });

  it('the expert beats a cycle across a restart, and then tells of it', async () => {
    const id = await start('CLASSIC_RPS', [ann.playerId, expert], { settings: { throws: 30 } });
    const report = 'viewerSeat { predictability { throws verdict habits { text } } }';
    await play(id, 'RPS'.repeat(5));
    expect(await read(id, report)).toEqual({ viewerSeat: { predictability: null } });
    await site.outageUntil(site.clock.now() + 60_000);
    await play(id, 'RPS'.repeat(5));
    expect(await read(id, `winner { id } ${report}`)).toEqual({
      winner: { id: expert },
      viewerSeat: {
        predictability: {
          throws: 30,
          verdict: 'PREDICTABLE',
          habits: [{ text: 'You changed to what beats your last throw 29 times out of 29.' }],
        },
      },
    });
  });

  it('a bot makes the move that came due while the worker was down', async () => {
    await site.worker.stop();
    const id = await start('CLASSIC_RPS', [ann.playerId, expert]);
    await ann.mutate('throwSubmit', { matchId: id, round: 1, choice: 'R' });
    await site.outageUntil(site.clock.now() + 60_000);
    expect(await read(id, 'closedRoundCount')).toEqual({ closedRoundCount: 1 });
  });

  it('a bot is ready whenever its opponent comes', async () => {
    const windowEndsAt = new Date(site.clock.now() + 86_400_000).toISOString();
    const id = await start('CLASSIC_RPS', [ann.playerId, expert], { windowEndsAt });
    await site.advance(3_600_000);
    await ann.mutate('matchReady', { matchId: id });
    expect(await read(id, 'wait { kind actedCount }')).toEqual({ wait: { kind: 'THROW', actedCount: 1 } });
  });
});

describe('in Word RPS', () => {
  const startWord = (settings = {}) =>
    start('WORD_RPS', [ann.playerId, expert], { settings: { target: 5, ...settings } });

  it('the expert challenges a dead end', async () => {
    const id = await startWord();
    await play(id, 'QZ');
    expect(await read(id, 'wait { kind } challenge { text }')).toEqual({
      wait: { kind: 'ANSWER' },
      challenge: { text: 'QZ' },
    });
  });

  it('a bot answers a challenge', async () => {
    const id = await startWord();
    await play(id, 'ST');
    await read(id, 'id');
    await ann.mutate('challengeRaise', { matchId: id, round: 2 });
    expect(await read(id, RESULT)).toEqual({ winner: { id: expert }, ending: 'CHALLENGE' });
  });

  it('in the sentence variant a bot answers with a sentence', async () => {
    const id = await startWord({ sentences: true });
    await play(id, 'MY_');
    await read(id, 'id');
    await ann.mutate('challengeRaise', { matchId: id, round: 3 });
    expect(await read(id, 'wait { kind } challenge { answer }')).toEqual({
      wait: { kind: 'VERDICT' },
      challenge: { answer: expect.stringMatching(/^[A-Z]+_[A-Z]+_[A-Z]+$/) },
    });
  });

  it("a bot goes by the league's own words", async () => {
    await league.organizer.mutate('wordListUpdate', { leagueId: league.id, add: ['xqat'] });
    const id = await startWord();
    await play(id, 'XQ');
    expect(await read(id, 'wait { kind }')).toEqual({ wait: { kind: 'THROW' } });
  });
});

it.each([
  ['CLASSIC_RPS', ['BEGINNER', 'REGULAR']],
  ['WORD_RPS', ['EXPERT', 'EXPERT']],
  ['DIPLOMATIC_RPS', Array<string>(12).fill('REGULAR')],
])('bots play %s to its end among themselves', async (game, levels) => {
  const bots = await Promise.all(levels.map((level) => addBots({ level })));
  const id = await start(
    game,
    bots.map(([bot]) => bot.id),
  );
  expect(await read(id, 'ending')).toEqual({ ending: 'PLAYED_OUT' });
});

describe('in teams', () => {
  const ROUND = '{ conduct { nodes { player { id } call pledge thrown pledgeOutcome } } }';
  const table = async (style: string, count: number): Promise<[string, string[]]> => {
    const botIds = (await addBots({ style, count })).map(({ id }) => id);
    return [await start('DIPLOMATIC_RPS', [ann.playerId, ...botIds]), botIds];
  };
  const conduct = async (id: string, teamId: string, round: number): Promise<Data[]> => {
    await site.settle();
    const { talk } = await read(id, `talk { team(id: "${teamId}") { round(number: ${round}) ${ROUND} } }`);
    return talk.team.round.conduct.nodes;
  };
  const recruit = async (matchId: string, playerIds: string[]): Promise<string> => {
    const { team } = await ann.mutate('teamFound', { matchId, name: 'Mine' }, 'team { id }');
    await ann.mutate('teamInvite', { teamId: team.id, playerIds });
    await site.settle();
    return team.id;
  };

  it('loyalists form a bloc, whose whip calls for whoever joins', async () => {
    const [id] = await table('LOYALIST', 4);
    await site.settle();
    const [bloc] = (await read(id, 'talk { openTeams { nodes { id } } }')).talk.openTeams.nodes;
    await ann.mutate('teamJoin', { teamId: bloc.id });
    const { call } = (await conduct(id, bloc.id, 1)).find(({ player }) => player.id === ann.playerId);
    await ann.mutate('throwSubmit', { matchId: id, round: 1, choice: call });

    // All five threw alike, so the whip has to name a fall guy.
    const calls = (await conduct(id, bloc.id, 2)).map((member) => member.call);
    expect(calls).toHaveLength(5);
    expect(calls.map((each) => calls.filter((other) => other === each).length).sort()).toEqual([
      1, 4, 4, 4, 4,
    ]);
  });

  it('loyalists go over to a person, all but their whip, and throw again when called', async () => {
    const [id, botIds] = await table('LOYALIST', 4);
    await site.settle();
    const teamId = await recruit(id, botIds);
    for (const choice of ['ROCK', 'SCISSORS']) {
      await ann.mutate('teamCall', { teamId, round: 1, choice });
      await site.settle();
    }
    await ann.mutate('throwSubmit', { matchId: id, round: 1, choice: 'S' });
    const recruits = (await conduct(id, teamId, 1)).filter(({ player }) => player.id !== ann.playerId);
    expect(recruits).toMatchObject(
      Array(3).fill({ pledge: 'SCISSORS', thrown: 'SCISSORS', pledgeOutcome: 'KEPT' }),
    );
  });

  it('traitors pledge the call, and throw what beats it', async () => {
    // Each takes its chance three times in four, so all twelve stay true once in 16 million games.
    const [id, botIds] = await table('TRAITOR', 12);
    await site.settle();
    const teamId = await recruit(id, botIds);
    await ann.mutate('teamCall', { teamId, round: 1, choice: 'ROCK' });
    await site.settle();
    await ann.mutate('throwSubmit', { matchId: id, round: 1, choice: 'R' });
    const recruits = (await conduct(id, teamId, 1)).filter(({ player }) => player.id !== ann.playerId);
    expect(recruits).toMatchObject(Array(12).fill({ pledge: 'ROCK' }));
    expect(recruits).toContainEqual(expect.objectContaining({ thrown: 'PAPER', pledgeOutcome: 'BROKEN' }));
  });
});

describe('offers', () => {
  const offer = async (input: object): Promise<string> =>
    (await ann.mutate('offerCreate', { leagueId: league.id, ...input }, 'offer { id }')).offer.id;

  it('a bot accepts a friendly', async () => {
    const id = await offer({ game: 'CLASSIC_RPS', opponentId: expert });
    expect(await read(id, 'rated wait { actedCount }')).toEqual({ rated: false, wait: { actedCount: 1 } });
  });

  it('the host of an open game can seat a bot, and nobody else', async () => {
    const offerId = await offer({ game: 'DIPLOMATIC_RPS' });
    const outsider = await site.signUp('Outsider');
    expect((await outsider.refusal('offerSeatBot', { offerId, playerId: expert })).code).toBe('FORBIDDEN');
    expect((await ann.refusal('offerSeatBot', { offerId, playerId: ann.playerId })).code).toBe('NOT_A_BOT');
    await ann.mutate('offerSeatBot', { offerId, playerId: expert });
    await ann.mutate('offerStart', { offerId });
    expect(await read(offerId, 'playerCount rated')).toEqual({ playerCount: 2, rated: false });
  });
});

it.each([false, true])('bots play a stage, and ratedWithBots is %s', async (ratedWithBots) => {
  const playerIds = (await addBots({ count: 2, level: 'BEGINNER' })).map(({ id }) => id);
  const { season } = await league.organizer.mutate(
    'seasonCreate',
    { leagueId: league.id, name: `Bots ${ratedWithBots}` },
    'season { id }',
  );
  const stage = {
    name: 'Final',
    game: 'CLASSIC_RPS',
    format: 'ROUND_ROBIN',
    playerIds,
    play: { ratedWithBots },
  };
  await league.organizer.mutate('stageCreate', { seasonId: season.id, ...stage });
  await league.organizer.mutate('seasonStart', { seasonId: season.id });
  await site.settle();
  const { player } = await ann.query(
    `{ player(id: "${playerIds[0]}") { matches { nodes { finished rated } } } }`,
  );
  expect(player.matches.nodes).toEqual([{ finished: true, rated: ratedWithBots }]);
});

it('the remote bot of the docs plays a match with a token', async () => {
  const docs = readFileSync(new URL('../../../docs/bots.md', import.meta.url), 'utf8');
  const source = /```js\n([^]+?)```/.exec(docs)?.[1] ?? '';
  const owner = await site.signUp('Remote');
  const { player } = await owner.mutate(
    'leagueJoin',
    { inviteCode: league.inviteCode, bot: true },
    'player { id kind houseBot { level } }',
  );
  expect(player).toMatchObject({ kind: 'BOT', houseBot: null });
  const { token } = await owner.mutate('tokenCreate', { name: 'bot', scopes: ['PLAY'] }, 'token');
  const id = await start('CLASSIC_RPS', [ann.playerId, player.id], { settings: { throws: 3 } });

  const bot = spawn(process.execPath, ['--input-type=module', '--eval', source], {
    env: { SITE: site.url, TOKEN: token, NODE_ENV: 'test' },
    stdio: 'inherit',
  });
  const exited = once(bot, 'exit');
  try {
    for (let round = 1; round <= 3; round++) {
      await ann.mutate('throwSubmit', { matchId: id, round, choice: 'R' });
      await until(async () => (await read(id, 'closedRoundCount')).closedRoundCount === round);
    }
  } finally {
    bot.kill();
    await exited;
  }
  expect(await read(id, `finished rated seat(playerId: "${player.id}") { choices }`)).toEqual({
    finished: true,
    rated: true,
    seat: { choices: [expect.any(String), 'PAPER', 'PAPER'] },
  });
});
