import { type Data, type TestLeague, TestSite } from '@throwdown/test-site';
import { TestGame, textsOf } from '../alliances/fixtures/game';
import { blankAll, MENTIONS, mentionsOf } from './fixtures/mentions';

let site: TestSite;
beforeAll(async () => {
  site = await TestSite.start();
});
afterAll(() => site.stop());

type League = TestLeague<never>;

const linesOf = async (league: League, search: object) =>
  (await mentionsOf(league, search)).map(({ line }) => line).sort();
const confirming = ({ id }: League, mentions: Data[]) => ({
  leagueId: id,
  mentionIds: mentions.map((each) => each.id),
});

async function season({ id: leagueId, organizer }: League, name: string): Promise<string> {
  return (await organizer.mutate('seasonCreate', { leagueId, name }, 'season { id }')).season.id;
}
async function nameOf(seasonId: string): Promise<string> {
  return (await site.visitor.query(`{ season(id: "${seasonId}") { name } }`)).season.name;
}
async function auditOf({ slug }: League): Promise<Data[]> {
  await site.settle();
  return (await site.visitor.query(`{ league(slug: "${slug}") { auditTrail { nodes { kind reason } } } }`))
    .league.auditTrail.nodes;
}

test('a player who takes the name "not" and erases themselves changes nobody else’s text', async () => {
  const league = await site.league(['Mal', 'Bo', 'Cy']);
  const { Mal } = league.players;
  const seasonId = await season(league, 'Not the winter');
  const game = await TestGame.start(league, ['Mal', 'Bo', 'Cy']);
  await game.say('Bo', 'I will not throw rock');
  await game.say('Mal', 'My own words');
  await league.organizer.mutate('matchVoid', { matchId: game.matchId, reason: 'Cy is not well' });

  await Mal.mutate('playerUpdate', { playerId: Mal.playerId, name: 'not' });
  await Mal.mutate('playerErase', { playerId: Mal.playerId });

  expect(await nameOf(seasonId)).toBe('Not the winter');
  expect(textsOf((await game.read(site.visitor, 'floor { nodes { kind text } }')).floor)).toEqual([
    'I will not throw rock',
    null,
  ]);
  expect(await auditOf(league)).toContainEqual({ kind: 'MATCH_VOIDED', reason: 'Cy is not well' });
});

test('after May has erased herself, an organizer blanks the person and keeps the month', async () => {
  const league = await site.league(['May', 'Bo']);
  const { organizer, players } = league;
  const [spring, memorial] = [
    await season(league, 'May 2027'),
    await season(league, 'May’s cup of May, for the mayor'),
  ];
  const playerId = players.May.playerId;
  const shown = await linesOf(league, { playerId });
  expect(shown).toEqual([
    'SEASON_NAME: <May> 2027',
    'SEASON_NAME: <May>’s cup of May, for the mayor',
    'SEASON_NAME: May’s cup of <May>, for the mayor',
  ]);

  await players.May.mutate('playerErase', { playerId });
  await season(league, 'Erased player');
  expect(await linesOf(league, { playerId })).toEqual([]);
  expect(await linesOf(league, { name: ' may ' })).toEqual(shown);

  const person = (await mentionsOf(league, { name: 'May' })).filter(({ line }) => line.includes('<May>’s'));
  const input = { ...confirming(league, person), idempotencyKey: 'once' };
  expect(await organizer.mutate('mentionsBlank', input, 'position')).toEqual(
    await organizer.mutate('mentionsBlank', input, 'position'),
  );
  expect([await nameOf(spring), await nameOf(memorial)]).toEqual([
    'May 2027',
    '[erased]’s cup of May, for the mayor',
  ]);
  expect((await auditOf(league)).filter(({ kind }) => kind === 'MENTIONS_BLANKED')).toHaveLength(1);
});

test('an erasure takes the reasons and team names that the person wrote, in that league alone', async () => {
  const [league, other] = [await site.league(['Ann', 'Bo', 'Cy']), await site.league(['Di', 'Ed', 'Flo'])];
  const { Ann, Bo } = league.players;
  const { inviteCode } = other;
  const elsewhere = (await Ann.mutate('leagueJoin', { inviteCode }, 'player { id }')).player.id;
  await other.organizer.mutate('organizerAdd', { playerId: elsewhere });
  await Ann.mutate('matchVoid', {
    matchId: (await TestGame.start(other, ['Di', 'Ed', 'Flo'])).matchId,
    reason: 'Kept',
  });

  await league.organizer.mutate('organizerAdd', { playerId: Ann.playerId });
  const game = await TestGame.start(league, ['Ann', 'Bo', 'Cy']);
  const teamId = await game.team('Annie’s army', ['Ann', 'Bo']);
  const { match } = await Ann.mutate(
    'matchStart',
    { leagueId: league.id, game: 'CLASSIC_RPS', playerIds: [Bo.playerId, league.players.Cy.playerId] },
    'match { id }',
  );
  await Ann.mutate('matchVoid', { matchId: match.id, reason: 'I am in hospital' });
  await league.organizer.mutate('organizerRemove', { leagueId: league.id, organizerId: Ann.accountId });
  await Ann.mutate('playerErase', { playerId: Ann.playerId });

  expect(await game.readTeam(Bo, teamId, 'name')).toEqual({ name: '[erased]' });
  expect(await auditOf(league)).toContainEqual({ kind: 'MATCH_VOIDED', reason: '[erased]' });
  expect(await auditOf(other)).toContainEqual({ kind: 'MATCH_VOIDED', reason: 'Kept' });
});

test('private talk is neither shown nor blanked, except while a message is reported or once a team is published', async () => {
  const league = await site.league(['May', 'Bo', 'Cy']);
  const { organizer, players } = league;
  const game = await TestGame.start(league, ['May', 'Bo', 'Cy'], { publishTeams: true });
  const teamId = await game.team('Against May', ['Bo', 'Cy'], true);
  await game.say('Bo', 'Good luck, May');
  await game.say('Bo', 'May throws paper', { teamId });
  const messageId = await game.say('Bo', 'May is a fool', { recipientId: players.Cy.playerId });
  const search = { name: 'May' };
  expect(await linesOf(league, search)).toEqual(['MESSAGE: Good luck, <May>']);

  await players.Cy.mutate('messageReport', { messageId, reason: 'Rude to May' });
  const reported = await mentionsOf(league, search);
  expect(reported.map(({ line }) => line).sort()).toEqual([
    'MESSAGE: <May> is a fool',
    'MESSAGE: Good luck, <May>',
    'REPORT_REASON: Rude to <May>',
  ]);
  await organizer.mutate('messageModerate', { messageId, remove: false });
  expect(await organizer.refusal('mentionsBlank', confirming(league, reported))).toMatchObject({
    code: 'MENTION_OUTDATED',
  });

  await game.throws(1, { May: 'SCISSORS', Bo: 'ROCK', Cy: 'SCISSORS' });
  await blankAll(league, search);
  expect(Object.keys(await game.published(site.visitor, 1))).toEqual(['Against [erased]']);
  expect(
    textsOf(
      (await game.readTeam(players.Cy, teamId, 'messages { nodes { kind text author { name } } }')).messages,
    ),
  ).toContain('May throws paper');
  expect((await players.Bo.query(MENTIONS, { slug: league.slug, ...search })).league.mentions).toBeNull();
});

test('nothing is blanked if one of the texts changed after the preview', async () => {
  const league = await site.league();
  const [kept, renamed] = [await season(league, 'Cup of May'), await season(league, 'May Lee Trophy')];
  const mentions = await mentionsOf(league, { name: 'May' });
  await league.organizer.mutate('seasonRename', { seasonId: renamed, name: 'May 2028' });
  expect(await league.organizer.refusal('mentionsBlank', confirming(league, mentions))).toMatchObject({
    code: 'MENTION_OUTDATED',
    field: 'mentionIds',
  });
  expect([await nameOf(kept), await nameOf(renamed)]).toEqual(['Cup of May', 'May 2028']);
});

test('a player or a mention of another league, or a made-up id, leads nowhere', async () => {
  const [league, other] = [await site.league(), await site.league(['May'])];
  const [own, theirs] = [await season(league, 'May'), await season(other, 'May')];
  expect(await linesOf(league, { playerId: other.players.May.playerId })).toEqual([]);
  const [[mine], [foreign]] = [
    await mentionsOf(league, { name: 'May' }),
    await mentionsOf(other, { name: 'May' }),
  ];
  for (const id of [foreign.id, 'nonsense', mine.id.replace(/3$/, '9'), mine.id.replace(/3$/, '0')]) {
    expect(await league.organizer.refusal('mentionsBlank', confirming(league, [mine, { id }]))).toMatchObject(
      { code: 'MENTION_OUTDATED' },
    );
  }
  expect(await league.organizer.refusal('mentionsBlank', confirming(other, [foreign]))).toMatchObject({
    code: 'FORBIDDEN',
  });
  expect(await league.organizer.refusal('mentionsBlank', confirming(league, []))).toMatchObject({
    code: 'BLANK',
  });
  expect([await nameOf(own), await nameOf(theirs)]).toEqual(['May', 'May']);
});

test.each([
  ['O’Neil', "o'neil and O’Neill", '[erased] and O’Neill'],
  ['Zoë', 'ZOË v Zoë, not Zoëy', '[erased] v [erased], not Zoëy'],
  ['李雷', '李雷对韩梅梅', '[erased]对韩梅梅'],
  ['a.* (b)', '🏆 a.* (b) or abc b', '🏆 [erased] or abc b'],
])('finds %s in %j', async (name, text, blanked) => {
  const league = await site.league();
  const seasonId = await season(league, text);
  await blankAll(league, { name });
  expect(await nameOf(seasonId)).toBe(blanked);
});

test('mentions that overlap are blanked as one', async () => {
  const league = await site.league();
  const seasonId = await season(league, 'The Sam Reed Cup');
  const searches = await Promise.all(['Sam', 'Sam Reed', 'Reed'].map((name) => mentionsOf(league, { name })));
  await league.organizer.mutate('mentionsBlank', confirming(league, searches.flat()));
  expect(await nameOf(seasonId)).toBe('The [erased] Cup');
});
