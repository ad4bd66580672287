// One rule decides who may read a league. Here a rule closes one to all but its members, and every way in is tried.
import { readFileSync } from 'node:fs';
import { holds } from '@throwdown/access';
import { newId } from '@throwdown/event-log';
import { features } from '@throwdown/features';
import { type Answer, type Client, TestPost, TestSite, until } from '@throwdown/test-site';
import { buildSchema } from 'graphql';
import { Cast } from './fixtures/cast';
import { type Arguments, selectAll } from './fixtures/crawl';
import { setPrivateScene } from './fixtures/private-scene';

const schema = buildSchema(readFileSync(new URL('../../../schema.graphql', import.meta.url), 'utf8'));
const ROOTS = ['League', 'Match', 'Player', 'Season', 'Stage', 'Fixture', 'MatchOffer'];
const OUTSIDERS = ['anonymous', 'rival organizer'] as const;

let closed: string | undefined;
const membersOnly = {
  name: 'members only',
  mayRead: async (_, leagueId, caller) =>
    leagueId !== closed || holds(await caller(), 'MEMBER', { leagueId }),
};

let post: TestPost;
let site: TestSite;
let cast: Cast;
let given: Arguments;
let lostMatchId: string;

beforeAll(async () => {
  post = await TestPost.start();
  site = await TestSite.start({
    features: [...features, membersOnly],
    environment: { ...post.environment, LINK_PARSER: 'not-installed' },
  });
  cast = await Cast.gather(site, post);
  const scene = await setPrivateScene(cast);
  given = scene.given;
  lostMatchId = JSON.parse(scene.otherMatch['match.id']);
  await site.settle();
}, 300_000);
beforeEach(() => (closed = cast.leagueId));
afterAll(async () => {
  await site.stop();
  await post.smtp.stop();
});

/** The same text about things that do not exist: every id, slug, code and token in quotes is another. */
const madeUp = (text: string): string => text.replace(/"[\w-]{16,}"/g, () => `"${newId()}"`);

async function ask(caller: Client, document: string): Promise<Answer> {
  const feed = document.startsWith('subscription') ? caller.subscribe(document) : null;
  const { data, errors } = await (feed
    ? until(() => feed.received[0]).finally(feed.close)
    : caller.send(document));
  return { data, errors: errors?.map(({ message }) => ({ message })) };
}

const rootFields = [schema.getQueryType(), schema.getSubscriptionType()].flatMap((root) =>
  Object.values(root.getFields()).map((field) => [root.name, field.name, field] as const),
);

test.each(rootFields)(
  '%s.%s tells an outsider what it would of a league that does not exist',
  async (root, _, field) => {
    const document = `${root.toLowerCase()} ${selectAll(field, given, ROOTS)}`;
    for (const kind of OUTSIDERS) {
      const answer = await ask(cast.callers[kind], document);
      expect(JSON.stringify(answer)).not.toContain(cast.leagueId);
      if (madeUp(document) !== document)
        expect(answer).toEqual(await ask(cast.callers[kind], madeUp(document)));
    }

    const toMember = await ask(cast.league.organizer, document);
    closed = undefined;
    expect(toMember).toEqual({ ...(await ask(cast.league.organizer, document)), errors: undefined });
  },
);

test('an answer that a crowd shares is given to its members alone', async () => {
  const crowd = Array.from({ length: 30 }, (_, index) => (index % 2 ? cast.ann : site.visitor));
  const answers = await Promise.all(
    crowd.map((each) => each.query(`{ league(slug: ${given.slug}) { id } }`)),
  );
  expect(answers.map(({ league }) => league?.id)).toEqual(
    crowd.map((each) => (each === cast.ann ? cast.leagueId : undefined)),
  );
});

test('every download that the schema links to is for members, and is missing to the rest', async () => {
  const answers = await Promise.all(
    [given, { ...given, 'match.id': `"${lostMatchId}"` }].flatMap((ids) =>
      Object.values(schema.getQueryType().getFields()).map((field) =>
        cast.ann.send(selectAll(field, ids, ROOTS)),
      ),
    ),
  );
  const links = JSON.stringify(answers).matchAll(/throwdown\.test(\/(\w+)\/[^/"]+\/([\w-]+\.\w+)[^"]*)"/g);
  const paths = new Map([...links].map(([, path, thing, file]) => [`${thing} ${file}`, path]));
  expect(paths.size).toBeGreaterThanOrEqual(10);

  const statusOf = async (path: string, { token }: Client): Promise<number> => {
    const response = await fetch(site.url + path, {
      headers: token ? { authorization: `Bearer ${token}` } : {},
    });
    return response.text().then(() => response.status);
  };
  for (const path of paths.values()) {
    const callers = [cast.ann, ...OUTSIDERS.map((kind) => cast.callers[kind])];
    expect([path, ...(await Promise.all(callers.map((each) => statusOf(path, each))))]).toEqual([
      path,
      200,
      404,
      404,
    ]);
  }
});

test('a mutation by an outsider is refused as if its subject did not exist', async () => {
  const id = (name: string): string => JSON.parse(given[name]);
  const inputs = {
    leagueUpdate: { leagueId: cast.leagueId, name: 'Mine' },
    playerUpdate: { playerId: cast.ann.playerId, name: 'Mine' },
    matchConcede: { matchId: id('matchId') },
    offerAccept: { offerId: id('offerId') },
    seasonRename: { seasonId: id('seasonId'), name: 'Mine' },
    stageFinish: { stageId: id('stageId') },
    teamJoin: { teamId: id('team.id') },
  };
  for (const [name, input] of Object.entries(inputs)) {
    const unknown = JSON.parse(madeUp(JSON.stringify(input)));
    const refusalOf = (each: object) => cast.callers.stranger.refusal(name, each);
    expect([name, await refusalOf(input)]).toEqual([name, await refusalOf(unknown)]);
  }
});

test('a subscription that is open is checked on every push', async () => {
  closed = undefined;
  const documents = [
    `subscription { matchUpdated(matchId: ${given.matchId}) { wait { actedCount } } }`,
    `subscription { leagueUpdated(slug: ${given.slug}) { position } }`,
    `subscription { leagueEvents(slug: ${given.slug}, after: ${given['leagueEvents.after']}, matchId: ${given.matchId}, types: ["throwdown.throw.sealed.v1"]) { number } }`,
  ];
  const [outside, inside] = [site.visitor, cast.ann].map((caller) =>
    documents.map((each) => caller.subscribe(each)),
  );
  const counts = (feeds) => feeds.map(({ received }) => received.filter(({ data }) => data).length);
  // Ann and Bo have thrown.
  await until(() => [outside, inside].every((feeds) => counts(feeds).join() === '1,1,2'));

  closed = cast.leagueId;
  await cast.di.mutate('throwSubmit', { matchId: JSON.parse(given.matchId), round: 1, choice: 'ROCK' });
  await until(() => counts(inside).every((count, index) => count > [1, 1, 2][index]));
  await until(() => outside.every(({ received }) => received.at(-1).errors));
  expect(counts(outside)).toEqual([1, 1, 2]);
  await Promise.all([...outside, ...inside].map((feed) => feed.close()));
});
