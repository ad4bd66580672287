import { join } from 'node:path';
import { LIMITS } from '@throwdown/alliances';
import { backUp, restore } from '@throwdown/backup';
import { features } from '@throwdown/features';
import { migrationsOf } from '@throwdown/runtime';
import { scratchFolder } from '@throwdown/stack';
import {
  Client,
  type Data,
  type Member,
  testDatabase,
  type TestLeague,
  TestSite,
} from '@throwdown/test-site';
import { everything, TestGame, textsOf } from './fixtures/game';
import { blankAll } from '../leagues/fixtures/mentions';

const NAMES = ['Ann', 'Bo', 'Cy', 'Di'] as const;
const MESSAGES = '{ nodes { kind text author { name } } }';

let site: TestSite;
let league: TestLeague<(typeof NAMES)[number]>;
let game: TestGame<(typeof NAMES)[number]>;
let ann: Member, bo: Member, cy: Member, di: Member;

const code = async (client: Client, mutation: string, input: object): Promise<string> =>
  (await client.refusal(mutation, input)).code;

beforeAll(async () => {
  site = await TestSite.start({ environment: { RATE_LIMITS: 'on' } });
  league = await site.league(NAMES);
  ({ Ann: ann, Bo: bo, Cy: cy, Di: di } = league.players);
});
beforeEach(async () => {
  await site.advance(60_000);
  game = await TestGame.start(league, NAMES, { publishTeams: true });
});
afterAll(() => site.stop());

describe('teams', () => {
  it('anyone joins an open team, until they are thrown out of it', async () => {
    const teamId = await game.team('Team Rock', ['Ann'], true);
    await game.team('Secret', ['Ann']);
    expect((await game.read(bo, 'openTeams(search: "ROCK") { nodes { id } }')).openTeams.nodes).toEqual([
      { id: teamId },
    ]);
    const found = { matchId: game.matchId, open: true };
    expect(await code(cy, 'teamFound', { ...found, name: 'team rock' })).toBe('NAME_TAKEN');
    await cy.mutate('teamFound', { ...found, name: 'Secret' });

    await bo.mutate('teamJoin', { teamId });
    expect(await code(bo, 'teamJoin', { teamId })).toBe('ALREADY_A_MEMBER');
    expect(await code(bo, 'teamThrowOut', { teamId, playerId: ann.playerId })).toBe('NOT_THE_WHIP');
    await bo.mutate('teamPledge', { teamId, round: 1, choice: 'R' });
    await ann.mutate('teamThrowOut', { teamId, playerId: bo.playerId });
    expect(await game.conduct(ann, teamId, 1)).toEqual(['Ann']);
    expect(await code(bo, 'teamJoin', { teamId })).toBe('NOT_INVITED');
    await game.admit(teamId, 'Ann', 'Bo');
    expect(textsOf((await game.readTeam(bo, teamId, `messages ${MESSAGES}`)).messages)).toEqual([
      'Bo JOINED',
      'Bo THROWN_OUT',
      'Bo JOINED',
    ]);
  });

  it('an invitation can be declined or taken back', async () => {
    const teamId = await game.team('Secret', ['Ann']);
    await ann.mutate('teamInvite', { teamId, playerIds: [bo.playerId, cy.playerId] });
    expect(await game.readTeam(bo, teamId, 'viewerStanding inviter { name } whip { name }')).toEqual({
      viewerStanding: 'INVITED',
      inviter: { name: 'Ann' },
      whip: null,
    });
    expect(await bo.mutate('teamLeave', { teamId }, 'team { name }')).toMatchObject({ team: null });
    await ann.mutate('teamThrowOut', { teamId, playerId: cy.playerId });
    for (const outsider of [bo, cy, di])
      expect(await code(outsider, 'teamJoin', { teamId })).toBe('NOT_FOUND');
  });

  it('someone from another league cannot tell a team or a message from one that does not exist', async () => {
    const teamId = await game.team('Hidden', ['Ann']);
    const sent = await ann.mutate(
      'messageSend',
      { matchId: game.matchId, teamId, text: 'Hush' },
      'message { id }',
    );
    const { Eve: stranger } = (await site.league(['Eve'])).players;
    expect(await stranger.refusal('teamJoin', { teamId })).toEqual(
      await stranger.refusal('teamJoin', { teamId: 'none' }),
    );
    expect(await stranger.refusal('messageReport', { messageId: sent.message.id })).toEqual(
      await stranger.refusal('messageReport', { messageId: 'none' }),
    );
  });

  it('the whip is handed on, and passes by seniority when its holder goes', async () => {
    const teamId = await game.team('Bloc', ['Ann', 'Bo', 'Cy', 'Di']);
    const whip = async (): Promise<string> => (await game.readTeam(di, teamId, 'whip { name }')).whip.name;
    await ann.mutate('teamAppointWhip', { teamId, playerId: cy.playerId });
    expect(await whip()).toBe('Cy');
    await cy.mutate('teamLeave', { teamId });
    expect(await whip()).toBe('Ann');
    await game.throws(1, { Ann: 'S', Bo: 'R', Cy: 'R', Di: 'R' });
    expect(await whip()).toBe('Bo');
    expect(await code(ann, 'teamCall', { teamId, round: 2, choice: 'R' })).toBe('ELIMINATED');
  });

  it('shows who kept their word after the reveal, and publishes it at the end', async () => {
    const teamId = await game.team('Bloc', ['Ann', 'Bo', 'Cy', 'Di']);
    const other = await game.team('Plot', ['Bo', 'Cy']);
    const word = { teamId, round: 1 };
    await ann.mutate('teamCall', { ...word, choice: 'P', playerIds: [bo.playerId] });
    await ann.mutate('teamCall', { ...word, choice: 'rock' });
    await ann.mutate('teamCall', { ...word, choice: 'S', playerIds: [di.playerId] });
    await bo.mutate('teamPledge', { ...word, choice: 'R' });
    await bo.mutate('teamPledge', { teamId: other, round: 1, choice: 'P' });
    await cy.mutate('teamPledge', { ...word, choice: 'S' });
    await cy.mutate('teamPledge', { ...word, choice: null });
    await di.mutate('teamPledge', { ...word, choice: 'S' });
    await game.throws(1, { Ann: 'R', Bo: 'P', Cy: 'R' });
    const before = [
      'Ann called ROCK',
      'Bo called ROCK pledged ROCK',
      'Cy called ROCK',
      'Di called SCISSORS pledged SCISSORS',
    ];
    for (const viewer of [ann, bo]) expect(await game.conduct(viewer, teamId, 1)).toEqual(before);
    expect(await game.published(site.visitor, 1)).toEqual({});

    await league.organizer.mutate('roundClose', { matchId: game.matchId, round: 1 });
    const after = [
      'Ann called ROCK KEPT threw ROCK',
      'Bo called ROCK BROKEN pledged ROCK BROKEN threw PAPER',
      'Cy called ROCK KEPT threw ROCK',
      'Di called SCISSORS NO_THROW pledged SCISSORS NO_THROW',
    ];
    expect(await game.conduct(cy, teamId, 1)).toEqual(after);
    expect(await game.published(site.visitor, 1)).toEqual({
      Bloc: after,
      Plot: ['Bo pledged PAPER KEPT threw PAPER', 'Cy threw ROCK'],
    });
  });

  it('whoever joins in mid-round sees what stands in it, and nothing of the rounds before', async () => {
    const teamId = await game.team('Bloc', ['Ann', 'Bo'], true);
    await bo.mutate('teamPledge', { teamId, round: 1, choice: 'R' });
    await game.throws(1, { Ann: 'R', Bo: 'R', Cy: 'R', Di: 'R' });
    await ann.mutate('teamCall', { teamId, round: 2, choice: 'R' });
    await bo.mutate('teamPledge', { teamId, round: 2, choice: 'R' });
    await cy.mutate('teamJoin', { teamId });
    expect(await game.conduct(cy, teamId, 1)).toEqual([]);
    expect(await game.conduct(cy, teamId, 2)).toEqual([
      'Ann called ROCK',
      'Bo called ROCK pledged ROCK',
      'Cy',
    ]);

    await game.throws(2, { Ann: 'R', Bo: 'P', Cy: 'P', Di: 'P' });
    expect(await game.conduct(cy, teamId, 2)).toContain(
      'Bo called ROCK BROKEN pledged ROCK BROKEN threw PAPER',
    );
  });

  it('a call or a pledge that was switched or taken back stays on record, unless its maker was thrown out', async () => {
    const teamId = await game.team('Bloc', ['Ann', 'Bo', 'Cy', 'Di']);
    const word = (choice: string | null) => ({ teamId, round: 1, choice });
    for (const choice of ['S', 'R'])
      await ann.mutate('teamCall', { ...word(choice), playerIds: [bo.playerId] });
    for (const choice of ['R', 'R', 'P']) await bo.mutate('teamPledge', word(choice));
    for (const choice of ['R', null]) await cy.mutate('teamPledge', word(choice));
    await di.mutate('teamPledge', word('R'));
    await ann.mutate('teamThrowOut', { teamId, playerId: di.playerId });
    await game.throws(1, { Ann: 'R', Bo: 'P', Cy: 'P', Di: 'P' });

    const { round } = await game.readTeam(
      ann,
      teamId,
      'round(number: 1) { conduct { nodes { player { name } earlierCalls earlierPledges pledge callOutcome } } }',
    );
    expect(
      Object.fromEntries(round.conduct.nodes.map(({ player, ...rest }: Data) => [player.name, rest])),
    ).toEqual({
      Bo: { earlierCalls: ['SCISSORS'], earlierPledges: ['ROCK'], pledge: 'PAPER', callOutcome: 'BROKEN' },
      Cy: { earlierCalls: [], earlierPledges: ['ROCK'], pledge: null, callOutcome: null },
    });
  });

  it('a game that is voided before its end publishes nothing', async () => {
    await game.team('Bloc', ['Ann', 'Bo']);
    await game.throws(1, { Ann: 'R', Bo: 'R', Cy: 'R', Di: 'R' });
    await league.organizer.mutate('matchVoid', { matchId: game.matchId, reason: 'Curious' });
    expect(await game.published(league.organizer, 1)).toEqual({});
  });

  it('refuses what makes no sense', async () => {
    const teamId = await game.team('Bloc', ['Ann', 'Bo']);
    const { matchId } = game;
    const duel = { leagueId: league.id, game: 'WORD_RPS', playerIds: [ann.playerId, bo.playerId] };
    const { match } = await league.organizer.mutate('matchStart', duel, 'match { id talk { published } }');
    expect(match.talk).toBeNull();
    const cases: [string, object, string][] = [
      ['teamCall', { teamId, round: 2, choice: 'R' }, 'WRONG_ROUND'],
      ['teamCall', { teamId, round: 1, choice: 'lizard' }, 'INVALID_CHOICE'],
      ['teamCall', { teamId, round: 1, choice: 'R', playerIds: [cy.playerId] }, 'NOT_A_MEMBER'],
      ['teamInvite', { teamId, playerIds: ['nobody'] }, 'NOT_IN_MATCH'],
      ['teamAppointWhip', { teamId, playerId: cy.playerId }, 'NOT_A_MEMBER'],
      ['teamFound', { matchId, name: 'x'.repeat(LIMITS.teamNameLength + 1) }, 'TOO_LONG'],
      ['teamFound', { matchId: match.id, name: 'Duel' }, 'NOT_IN_THIS_GAME'],
      ['messageSend', { matchId, text: ' ' }, 'BLANK'],
      ['messageSend', { matchId, text: 'x'.repeat(LIMITS.messageLength + 1) }, 'TOO_LONG'],
      ['messageSend', { matchId, text: 'Hi', recipientId: ann.playerId }, 'SAME_PLAYER'],
      ['messageSend', { matchId, text: 'Hi', teamId, recipientId: bo.playerId }, 'AMBIGUOUS_RECIPIENT'],
    ];
    for (const [mutation, input, expected] of cases) expect(await code(ann, mutation, input)).toBe(expected);
    for (let more = 1; more < LIMITS.teamsAtOnce; more++) await game.team(`Bloc ${more}`, ['Bo']);
    expect(await code(bo, 'teamFound', { matchId, name: 'One more' })).toBe('LIMIT_REACHED');
  });
});

describe('talk', () => {
  it('lists the others who are still in, by page and by name', async () => {
    await game.throws(1, { Ann: 'R', Bo: 'R', Cy: 'S', Di: 'R' });
    const find = async (args: string): Promise<Data> =>
      (await game.read(ann, `players(${args}) { totalCount nodes { name } pageInfo { endCursor } }`)).players;
    const first = await find('first: 1');
    expect(first).toMatchObject({ totalCount: 2, nodes: [{ name: 'Bo' }] });
    expect((await find(`after: "${first.pageInfo.endCursor}"`)).nodes).toEqual([{ name: 'Di' }]);
    expect((await find('search: "D"')).nodes).toEqual([{ name: 'Di' }]);
  });

  it('keeps to the rate, counts a retry once, and pages', async () => {
    const message = { matchId: game.matchId, text: '0', idempotencyKey: 'once' };
    for (let again = 0; again < 2; again++) await ann.mutate('messageSend', message);
    for (let sent = 1; sent < LIMITS.messagesPerMinute; sent++) await game.say('Ann', String(sent));
    expect(await code(ann, 'messageSend', { matchId: game.matchId, text: 'More' })).toBe('THROTTLED');
    await site.advance(60_000);
    await game.say('Ann', 'More');

    const { floor } = await game.read(site.visitor, 'floor(first: 19) { totalCount pageInfo { endCursor } }');
    expect(floor.totalCount).toBe(LIMITS.messagesPerMinute + 1);
    const older = await game.read(site.visitor, `floor(after: "${floor.pageInfo.endCursor}") ${MESSAGES}`);
    expect(textsOf(older.floor)).toEqual(['0', '1']);
  });

  it('gives the floor back to those who are out for a week after the game', async () => {
    const gg = { matchId: game.matchId, text: 'Well played' };
    await game.throws(1, { Ann: 'S', Bo: 'S', Cy: 'R', Di: 'R' });
    expect(await code(ann, 'messageSend', gg)).toBe('ELIMINATED');
    expect(await code(cy, 'messageSend', { ...gg, recipientId: ann.playerId })).toBe('NOT_IN_MATCH');
    await game.throws(2, { Cy: 'R', Di: 'P' });
    await ann.mutate('messageSend', gg);
    await site.advance(LIMITS.floorDaysAfterEnd * 86_400_000);
    expect(await code(ann, 'messageSend', gg)).toBe('MATCH_FINISHED');
  });

  it('a mute hides messages and invitations, until it is lifted', async () => {
    await game.say('Bo', 'Psst', { recipientId: ann.playerId });
    await game.say('Ann', 'Hello', { recipientId: cy.playerId });
    await game.say('Cy', 'Hello yourself', { recipientId: ann.playerId });
    await game.say('Bo', 'Listen');
    await bo.mutate('teamInvite', { teamId: await game.team('Pests', ['Bo']), playerIds: [ann.playerId] });
    const heard = async (): Promise<unknown[]> => {
      const talk = await game.read(ann, `floor ${MESSAGES} conversations ${MESSAGES} teams { totalCount }`);
      return [textsOf(talk.floor), textsOf(talk.conversations), talk.teams.totalCount];
    };
    await ann.mutate('playerMute', { playerId: bo.playerId });
    expect(await heard()).toEqual([[], ['Hello yourself'], 0]);
    await ann.mutate('playerMute', { playerId: bo.playerId, muted: false });
    expect(await heard()).toEqual([['Listen'], ['Psst', 'Hello yourself'], 1]);
  });

  it('a report shows the organizer that message only, and lets them remove it', async () => {
    const teamId = await game.team('Bloc', ['Ann', 'Bo']);
    const unreported = await game.say('Bo', 'Fine', { teamId });
    const messageId = await game.say('Bo', 'Rude', { teamId });
    const reports = async (viewer: Client): Promise<Data[]> =>
      (
        await viewer.query(`{ league(slug: "${league.slug}") { messageReports {
          nodes { reason reporter { name } message { text place author { name } } } } } }`)
      ).league.messageReports.nodes;
    expect(await code(cy, 'messageReport', { messageId })).toBe('NOT_FOUND');
    await ann.mutate('messageReport', { messageId, reason: 'Uncalled for' });
    expect(await reports(league.organizer)).toEqual([
      {
        reason: 'Uncalled for',
        reporter: { name: 'Ann' },
        message: { text: 'Rude', place: 'TEAM', author: { name: 'Bo' } },
      },
    ]);
    expect(await reports(bo)).toEqual([]);

    expect(await code(ann, 'messageModerate', { messageId, remove: true })).toBe('NOT_FOUND');
    expect(await code(league.organizer, 'messageModerate', { messageId: unreported, remove: true })).toBe(
      'NOT_FOUND',
    );
    await league.organizer.mutate('messageModerate', { messageId, remove: true });
    expect(await reports(league.organizer)).toEqual([]);
    expect(textsOf((await game.readTeam(bo, teamId, `messages ${MESSAGES}`)).messages)).toEqual([
      'Bo JOINED',
      'Fine',
      null,
    ]);
  });
});

describe('people', () => {
  it('erasing a player takes their words and their name out of the talk', async () => {
    const own = await site.league(['Eve Adler', 'Flo', 'Gil']);
    const { 'Eve Adler': eve, Flo: flo } = own.players;
    const played = await TestGame.start(own, ['Eve Adler', 'Flo', 'Gil'], { publishTeams: true });
    const teamId = await played.team('Friends of Eve Adler', ['Flo', 'Eve Adler']);
    const messageId = await played.say('Eve Adler', 'My own words', { teamId });
    await flo.mutate('messageReport', { messageId });
    await played.say('Flo', 'Trust Eve Adler');
    await played.throws(1, { 'Eve Adler': 'SCISSORS', Flo: 'ROCK', Gil: 'SCISSORS' });
    await eve.mutate('playerErase', { playerId: eve.playerId });
    await blankAll(own, { name: 'Eve Adler' });

    const seen = await played.read(flo, everything(teamId, [eve.playerId]));
    expect([seen.team.name, ...textsOf(seen.floor)]).toEqual(['Friends of [erased]', 'Trust [erased]']);
    const { league: desk } = await own.organizer.query(
      `{ league(slug: "${own.slug}") { messageReports { totalCount } } }`,
    );
    expect(desk.messageReports.totalCount).toBe(0);
    expect(JSON.stringify(seen)).not.toMatch(/Adler|My own words/);
  });

  it('a merge keeps talk with its account, and never hands it to another', async () => {
    const own = await site.league(['Eve', 'Flo', 'Gil', 'Spy']);
    const { Eve: eve, Flo: flo, Spy: spy } = own.players;
    const played = await TestGame.start(own, ['Eve', 'Flo', 'Gil']);
    const teamId = await played.team('Bloc', ['Eve', 'Flo']);
    const { player } = await own.organizer.mutate(
      'playerAdd',
      { leagueId: own.id, name: 'Evelyn' },
      'player { id }',
    );
    await own.organizer.mutate('playersMerge', { playerId: player.id, duplicateId: eve.playerId });
    await played.say('Flo', 'Hush', { recipientId: player.id });
    await eve.mutate('teamCall', { teamId, round: 1, choice: 'R' });
    expect(await played.conduct(eve, teamId, 1)).toEqual(['Evelyn called ROCK', 'Flo called ROCK']);
    expect(textsOf((await played.read(eve, `conversations ${MESSAGES}`)).conversations)).toEqual(['Hush']);

    const takeOver = { playerId: spy.playerId, duplicateId: flo.playerId };
    expect(await code(own.organizer, 'playersMerge', takeOver)).toBe('STILL_PLAYING');
    await played.throws(1, { Eve: 'R', Flo: 'S', Gil: 'R' });
    await own.organizer.mutate('playersMerge', takeOver);
    expect(JSON.stringify(await played.read(spy, everything(teamId, [player.id])))).not.toMatch(
      /Hush|Bloc|ROCK/,
    );
  });
});

it('a backup carries teams and talk, and their order goes on after a restore', async () => {
  const teamId = await game.team('Bloc', ['Ann', 'Bo']);
  await game.say('Ann', 'Before', { teamId });
  await game.say('Ann', 'Psst', { recipientId: bo.playerId });
  await ann.mutate('teamCall', { teamId, round: 1, choice: 'R' });
  await bo.mutate('teamPledge', { teamId, round: 1, choice: 'P' });
  const scratch = scratchFolder();
  await backUp(site.db, join(scratch.path, 'backup'));
  const db = await testDatabase();
  const plan = { migrations: migrationsOf(features), afterwards: [] };
  await restore(join(scratch.path, 'backup'), async () => ({ ...db, close: async () => undefined }), plan);
  scratch.remove();

  const restored = await TestSite.start({ db, now: new Date(site.clock.now()).toISOString() });
  try {
    const there = ({ token }: Member): Client => new Client(restored.url, token);
    const all = everything(teamId, [ann.playerId]);
    expect(await game.read(there(bo), all)).toEqual(await game.read(bo, all));
    await there(ann).mutate('teamInvite', { teamId, playerIds: [cy.playerId] });
    await there(cy).mutate('teamJoin', { teamId });
    expect(textsOf((await game.readTeam(there(cy), teamId, `messages ${MESSAGES}`)).messages)).toEqual([
      'Cy JOINED',
    ]);
  } finally {
    await restored.stop();
  }
});
