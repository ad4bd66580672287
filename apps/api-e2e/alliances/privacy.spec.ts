import { toCloudEvent } from '@throwdown/event-log';
import { Client, type Data, type Feed, type TestLeague, TestSite, until } from '@throwdown/test-site';
import { everything, linesOf, TestGame, textsOf } from './fixtures/game';

const NAMES = ['Whip', 'Member', 'Joiner', 'Leaver', 'Loser', 'Outsider'] as const;
type Name = (typeof NAMES)[number];

const NOTHING = { texts: [], words: [] };
const EARLY_WORDS = ['1 Member called ROCK pledged PAPER'];
const LATE_WORDS = ['2 Member called SCISSORS pledged ROCK'];

/** All that each viewer may ever learn. Every private text starts with "secret". */
const KNOWN: Record<string, { texts: string[]; words: string[] }> = {
  anonymous: NOTHING,
  stranger: NOTHING,
  organizer: NOTHING,
  'read-only token': NOTHING,
  'player outside the team': NOTHING,
  // They joined while round 1 was open.
  'late joiner': { texts: ['secret late'], words: [...EARLY_WORDS, ...LATE_WORDS] },
  leaver: { texts: ['secret early'], words: EARLY_WORDS },
  eliminated: { texts: ['secret early', 'secret middle'], words: EARLY_WORDS },
  member: {
    texts: ['secret early', 'secret late', 'secret middle', 'secret whisper'],
    words: [...EARLY_WORDS, ...LATE_WORDS],
  },
};

let site: TestSite;
let league: TestLeague<Name>;
let game: TestGame<Name>;
let teamId: string;
let all: string;
let viewers: Record<string, Client>;
const feeds = new Map<string, Feed>();

/** The secrets in any number of answers, wherever they stand. */
function secretsIn(answers: unknown): { texts: string[]; words: string[] } {
  const words = new Set<string>();
  const text = JSON.stringify(answers, (_, value: Data) => {
    for (const { player, call, pledge } of value?.conduct?.nodes ?? []) {
      if (player.name === 'Member' && (call || pledge))
        words.add(`${value.number} Member called ${call} pledged ${pledge}`);
    }
    return value;
  });
  // A subscriber may catch the moment between a call and its pledge.
  const whole = [...words].filter(
    (word) => ![...words].some((later) => later !== word && later.startsWith(word.replace(/null$/, ''))),
  );
  return { texts: [...new Set(text.match(/secret \w+/g))].sort(), words: whole.sort() };
}

/** Says something in public, and waits until every subscriber has been sent all that came before it. */
async function flush(text: string): Promise<void> {
  await game.say('Whip', text);
  await until(async () =>
    [...feeds.values()].every(({ received }) => JSON.stringify(received).includes(text)),
  );
}

beforeAll(async () => {
  site = await TestSite.start();
  league = await site.league(NAMES);
  const { Whip, Member, Joiner, Leaver, Loser, Outsider } = league.players;
  game = await TestGame.start(league, NAMES);
  teamId = await game.team('Cabal', ['Whip', 'Member', 'Leaver', 'Loser'], true);
  all = everything(teamId, [Whip.playerId, Member.playerId]);
  const { token } = await Member.mutate('tokenCreate', { name: 'reader', scopes: ['READ'] }, 'token');
  viewers = {
    anonymous: site.visitor,
    stranger: await site.signUp('Stranger'),
    organizer: league.organizer,
    'read-only token': new Client(site.url, token),
    'player outside the team': Outsider,
    'late joiner': Joiner,
    leaver: Leaver,
    eliminated: Loser,
    member: Member,
  };
  for (const [name, viewer] of Object.entries(viewers)) {
    feeds.set(name, viewer.subscribe(`subscription { talkUpdated(matchId: "${game.matchId}") { ${all} } }`));
  }
  await flush('public start');

  await game.say('Whip', 'secret early', { teamId });
  await game.say('Whip', 'secret whisper', { recipientId: Member.playerId });
  await Whip.mutate('teamCall', { teamId, round: 1, choice: 'R' });
  await Member.mutate('teamPledge', { teamId, round: 1, choice: 'P' });
  await Leaver.mutate('teamLeave', { teamId });
  await game.say('Whip', 'secret middle', { teamId });
  await Joiner.mutate('teamJoin', { teamId });
  await game.throws(1, { Whip: 'R', Member: 'R', Joiner: 'R', Leaver: 'R', Loser: 'S', Outsider: 'R' });
  await game.say('Whip', 'secret late', { teamId });
  await Whip.mutate('teamCall', { teamId, round: 2, choice: 'S' });
  await Member.mutate('teamPledge', { teamId, round: 2, choice: 'R' });
  await site.settle();
  await flush('public end');
});
afterAll(async () => {
  for (const feed of feeds.values()) await feed.close();
  await site.stop();
});

describe.each(Object.keys(KNOWN))('the %s', (name) => {
  it('learns by query what is theirs to know, and no more', async () => {
    const talk = await game.read(viewers[name] as Client, all);
    expect(secretsIn(talk)).toEqual(KNOWN[name]);
    expect(textsOf(talk.floor)).toEqual(['public start', 'public end']);
  });

  it('learns the same by subscription', () => {
    expect(secretsIn(feeds.get(name)?.received)).toEqual(KNOWN[name]);
  });

  it('finds nothing in an export', async () => {
    const viewer = viewers[name] as Client;
    const paths = [
      `/leagues/${league.slug}/events.ndjson`,
      `/matches/${game.matchId}/record.csv`,
      ...['results', 'ratings', 'rating-history'].map(
        (file) => `/leagues/${league.slug}/${file}.csv?game=DIPLOMATIC_RPS`,
      ),
    ];
    for (const path of paths) {
      const response = await fetch(site.url + path, {
        headers: viewer.token ? { authorization: `Bearer ${viewer.token}` } : {},
      });
      expect([path, response.status]).toEqual([path, 200]);
      // Nobody has thrown paper: it was only ever pledged.
      expect(await response.text()).not.toMatch(new RegExp(`secret|Cabal|${teamId}|PAPER|,P\\b`));
    }
  });
});

it('only members see who is in a team now', async () => {
  for (const [name, viewer] of Object.entries(viewers)) {
    const talk = await game.read(viewer, all);
    const teams = [talk.team, ...talk.teams.nodes, ...talk.openTeams.nodes].filter(Boolean);
    const seesRoster = teams.some(({ whip, members }) => whip !== null || members.nodes.length > 0);
    expect([name, seesRoster]).toEqual([name, name === 'member' || name === 'late joiner']);
  }
});

it('talk adds nothing to the log, which is all that goes to Kafka', async () => {
  const { log } = site.platform;
  const [head] = await log.heads([league.id]);
  await game.say('Whip', 'secret again', { teamId });
  await league.players.Whip.mutate('teamCall', { teamId, round: 2, choice: 'P' });
  await league.players.Member.mutate('teamPledge', { teamId, round: 2, choice: 'P' });
  await game.team('Splinter', ['Member', 'Joiner']);
  expect(await log.heads([league.id])).toEqual([head]);
  const sent = JSON.stringify(
    (await log.read(league.id, 0, 1000)).map((event) => toCloudEvent(event, log.epoch)),
  );
  expect(sent).toContain('throwdown.round.closed.v1');
  expect(sent).not.toMatch(new RegExp(`secret|Cabal|${teamId}|PAPER`));
});

it('private talk does not so much as wake anyone else', async () => {
  await flush('public lull');
  const counts = (): Record<string, number> =>
    Object.fromEntries([...feeds].map(([name, { received }]) => [name, received.length]));
  const before = counts();
  for (const text of ['secret one', 'secret two', 'secret three']) {
    await game.say('Whip', text, { teamId });
    await until(async () => JSON.stringify(feeds.get('member')?.received).includes(text));
  }
  const woken = Object.entries(counts()).filter(([name, count]) => count !== before[name]);
  expect(woken.map(([name]) => name).filter((name) => name !== 'late joiner')).toEqual(['member']);
});

it('a sealed throw changes nothing that its team can read, and the reveal is pushed', async () => {
  const { Whip, Member } = league.players;
  const before = await game.read(Whip, all);
  await game.throws(2, { Member: 'R' });
  expect(await game.read(Whip, all)).toEqual(before);
  expect(await game.conduct(Member, teamId, 2)).toContain('Member called PAPER pledged PAPER');

  await game.throws(2, { Whip: 'S', Joiner: 'S', Leaver: 'S', Outsider: 'S' });
  const pushed = await until(async () => {
    const { second } = feeds.get('late joiner')?.received.at(-1)?.data.talkUpdated.team ?? {};
    return second.revealed && second;
  });
  expect(linesOf(pushed)).toContain('Member called PAPER BROKEN pledged PAPER BROKEN threw ROCK');
});

it('a game that was not set to publish stays private when it is over', async () => {
  for (const viewer of [site.visitor, league.organizer]) {
    const talk = await game.read(viewer, `match { finished } ${all}`);
    expect(talk).toMatchObject({ match: { finished: true }, published: false });
    expect(secretsIn(talk)).toEqual(NOTHING);
  }
});
