// Every mutation and every field of the schema, against every kind of caller.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { sql } from '@throwdown/database';
import { PrivateOidc } from '@throwdown/stack';
import { type Answer, type Client, type Member, TestPost, TestSite, until } from '@throwdown/test-site';
import { buildSchema, isObjectType } from 'graphql';
import { administrationRules } from './fixtures/administration-rules';
import { Cast, type Kind, KINDS, SIGNED_IN } from './fixtures/cast';
import { clubRules } from './fixtures/club-rules';
import { madeUp, noteFields, selectAll } from './fixtures/crawl';
import { meetingRules } from './fixtures/meeting-rules';
import { membershipRules } from './fixtures/membership-rules';
import { peopleRules } from './fixtures/people-rules';
import { playRules } from './fixtures/play-rules';
import { PRIVATE_FIELDS, type Secret, setPrivateScene } from './fixtures/private-scene';
import { seasonRules } from './fixtures/season-rules';
import { signInRules } from './fixtures/sign-in-rules';
import { tournamentRules } from './fixtures/tournament-rules';
import { UNAUDITED } from './fixtures/unaudited';
import { webhookRules } from './fixtures/webhook-rules';

const schema = buildSchema(readFileSync(new URL('../../../schema.graphql', import.meta.url), 'utf8'));
const rules = {
  ...peopleRules,
  ...clubRules,
  ...membershipRules,
  ...signInRules(() => oidc),
  ...playRules,
  ...meetingRules,
  ...seasonRules,
  ...tournamentRules,
  ...webhookRules,
  ...administrationRules,
};

let oidc: PrivateOidc;
let post: TestPost;
let site: TestSite;

beforeAll(async () => {
  post = await TestPost.start();
  oidc = await PrivateOidc.start('http://throwdown.test');
  site = await TestSite.start({
    environment: { ...post.environment, ...oidc.environment, LINK_PARSER: 'not-installed' },
  });
});
afterAll(async () => {
  await site.stop();
  await post.smtp.stop();
  await oidc.stop();
});

describe('a field', () => {
  // Each of these is a root of its own, where all of it is asked for.
  const ROOTS = ['League', 'Match', 'Player', 'Season', 'Stage', 'Fixture', 'MatchOffer'];
  const seen = new Map<Kind, { text: string; fields: Map<string, boolean>; errors: unknown[] }>();
  let secrets: readonly Secret[];
  let cast: Cast;

  async function firstUpdate(caller: Client, document: string): Promise<Answer> {
    const feed = caller.subscribe(document);
    return until(() => feed.received[0]).finally(() => feed.close());
  }

  async function crawl(kind: Kind, cast: Cast, documents: readonly string[]): Promise<void> {
    const own = { text: '', fields: new Map<string, boolean>(), errors: [] as unknown[] };
    const caller = cast.callers[kind];
    for (const document of documents) {
      const answer = await (document.startsWith('subscription')
        ? firstUpdate(caller, document)
        : caller.send(document));
      own.text += JSON.stringify(answer);
      own.errors.push(...(answer.errors ?? []));
      noteFields({ __typename: 'Query', ...answer.data }, cast.leagueId, own.fields);
    }
    seen.set(kind, own);
  }

  const shownTo = (field: string): Kind[] => KINDS.filter((kind) => seen.get(kind)?.fields.get(field));

  beforeAll(async () => {
    cast = await Cast.gather(site, post);
    const scene = await setPrivateScene(cast);
    secrets = scene.secrets;
    const [queries = [], subscriptions = []] = [schema.getQueryType(), schema.getSubscriptionType()].map(
      (root) => Object.values(root?.getFields() ?? {}),
    );
    const documents = new Set([
      ...[scene.given, scene.otherMatch].flatMap((given) =>
        queries.map((field) => selectAll(field, given, ROOTS)),
      ),
      `{ match(id: "${scene.verdictId}") { __typename challenge { __typename viewerCanCallReferee } } }`,
      ...subscriptions.map((field) => `subscription ${selectAll(field, scene.given, ROOTS)}`),
    ]);
    await Promise.all(KINDS.map((kind) => crawl(kind, cast, [...documents])));
  }, 300_000);

  test('can be asked for by anyone without an error', () => {
    expect([...seen.values()].flatMap(({ errors }) => errors)).toEqual([]);
  });

  test('that is hidden from some callers is listed, with exactly those who see it', () => {
    const hidden = [...seen.values()].flatMap(({ fields }) => [...fields].filter(([, shown]) => !shown));
    const uneven = hidden.map(([field]) => field).filter((field) => shownTo(field).length > 0);
    const fields = [...uneven, ...Object.keys(PRIVATE_FIELDS)];
    expect(Object.fromEntries(fields.map((field) => [field, shownTo(field)]))).toEqual(PRIVATE_FIELDS);
  });

  // This is what catches a new private field that has no guard, or nothing in it in this scene.
  test('that the schema calls private is listed, unless only a private field leads to it', () => {
    const PRIVATE = /for organizers|except to|but an organizer|the (viewer|caller)\b/i;
    const isBehindOne = (type: string): boolean => {
      const reachedBy = shownTo(`${type}.__typename`);
      return reachedBy.length > 0 && !reachedBy.includes('anonymous');
    };
    const unlisted = Object.values(schema.getTypeMap())
      .filter(isObjectType)
      .filter(({ name }) => !/^(Mutation|Subscription)$|Payload$/.test(name) && !isBehindOne(name))
      .flatMap((type) =>
        Object.values(type.getFields())
          .filter(({ description }) => PRIVATE.test(description ?? ''))
          .map(({ name }) => `${type.name}.${name}`),
      )
      .filter((field) => !(field in PRIVATE_FIELDS));
    // A preview answers everyone, and its payload's fields are listed.
    // The key is only for a league that is closed, which private-league.spec.ts tries.
    expect(unlisted.sort()).toEqual([
      'League.viewerScreenKey',
      'Query.correctionPreview',
      'Query.entrantPreview',
      'Query.seasonCopyPreview',
    ]);
  });

  async function downloads(path: string): Promise<Map<Kind, Buffer>> {
    const answers = await Promise.all(KINDS.map((kind) => cast.callers[kind].download(path)));
    expect(answers.filter(({ status }) => status !== 200 && status !== 403)).toEqual([]);
    return new Map(
      KINDS.flatMap((kind, at) => (answers[at].status === 200 ? [[kind, answers[at].bytes]] : [])),
    );
  }
  const secretsIn = (bytes: Buffer): Secret[] => secrets.filter(({ text }) => bytes.toString().match(text));

  test("is in the league's file only if it is an entered address, and only the organizer gets that", async () => {
    const files = await downloads(`/leagues/${cast.league.slug}/league.throwdown`);
    expect([...files.keys()]).toEqual(['organizer']);
    expect(secretsIn(gunzipSync(files.get('organizer'))).map(({ what }) => what)).toEqual([
      'the address entered for Ann',
    ]);
  });

  test("is in a person's download only if it is theirs", async () => {
    const files = await downloads('/account/data.json');
    expect([...files.keys()]).toEqual(['guest', ...SIGNED_IN]);
    const unshown = [...files].flatMap(([kind, bytes]) =>
      secretsIn(bytes).flatMap(({ what, to }) => (to.includes(kind) ? [] : `${kind}: ${what}`)),
    );
    // She wrote it.
    expect(unshown).toEqual(['player: the reason for a report']);
    expect(secretsIn(files.get('player')).map(({ what }) => what)).toEqual(
      expect.arrayContaining([
        "Ann's own address",
        "the name of Ann's token",
        "Ann's salt",
        "a secret team's name",
      ]),
    );
  });

  test('gives a secret, by any path, only to those whose it is', () => {
    const found = secrets.map(({ what, text }) => [
      what,
      KINDS.filter((kind) => seen.get(kind)?.text.match(text)),
    ]);
    expect(Object.fromEntries(found)).toEqual(Object.fromEntries(secrets.map(({ what, to }) => [what, to])));
  });
});

describe('a mutation', () => {
  const names = Object.keys(schema.getMutationType()?.getFields() ?? {});
  let shared: Cast;
  let outsiders: Record<string, Client>;
  let scorekeeper: Member;

  // Roles are the same in any league, and in a private one a refusal must also give nothing away.
  beforeAll(async () => {
    shared = await Cast.gather(site, post);
    const { anonymous, stranger, administrator, 'rival organizer': rival } = shared.callers;
    outsiders = { anonymous, stranger, administrator, rival, ...(await shared.close()) };
    scorekeeper = await shared.joined();
    await shared.organize('scorekeeperAdd', { playerId: scorekeeper.playerId });
  });

  async function expectNothingToldToOutsiders(
    name: string,
    input: object,
    allowed: readonly string[],
  ): Promise<void> {
    const unknown = JSON.parse(madeUp(JSON.stringify(input)));
    const told = (each: object) =>
      Promise.all(
        Object.entries(outsiders)
          .filter(([kind]) => !allowed.includes(kind))
          .map(async ([kind, caller]) => [kind, await caller.refusal(name, each)]),
      );
    expect(await told(input)).toEqual(await told(unknown));
  }

  async function lastAudited({ league }: Cast, { leagueId = league.id }) {
    await site.settle();
    // From the table, since nobody can ask about a league while it is deleted.
    const [entry] = await site.db.query(sql`
      select position, details->>'accountId' as account_id from audit_entries
      where league_id = ${leagueId} order by position desc limit 1`);
    return entry;
  }

  test('has a rule here, and each rule a mutation', () => {
    expect(Object.keys(rules).sort()).toEqual(names.toSorted());
    expect(names).toEqual(expect.arrayContaining(UNAUDITED));
  });

  // The input that the others were refused is then carried out, so their refusals were about who they are.
  // What an organizer does must also show in the audit trail, under their name.
  test.each(Object.entries(rules))('%s', async (name, { allowed, prepare, changesCast }) => {
    const cast = changesCast ? await Cast.gather(site, post) : shared;
    async function setScene(): Promise<object> {
      const ids: { matchId?: string } = await prepare(cast);
      await cast.pointLinkAt(ids.matchId);
      return ids;
    }
    let input = await setScene();
    const refused = KINDS.filter((kind) => !allowed.includes(kind));
    const answers = await Promise.all(refused.map((kind) => cast.callers[kind].attempt(name, input)));
    expect(refused.filter((_, index) => answers[index].userErrors.length === 0)).toEqual([]);
    if (!changesCast && !allowed.includes('stranger') && !allowed.includes('anonymous'))
      await expectNothingToldToOutsiders(name, input, allowed);
    if (!changesCast && !allowed.includes('bystander')) {
      const { userErrors } = await scorekeeper.attempt(name, input);
      expect(userErrors.length === 0).toBe(['resultRecord', 'roundEnter'].includes(name));
      if (userErrors.length === 0) input = await setScene();
    }

    for (const [index, kind] of allowed.entries()) {
      if (index > 0) input = await setScene();
      const isOrganizers =
        kind === 'organizer' && !allowed.includes('bystander') && !UNAUDITED.includes(name);
      const before = isOrganizers && (await lastAudited(cast, input));
      expect([kind, (await cast.callers[kind].attempt(name, input)).userErrors]).toEqual([kind, []]);
      if (!isOrganizers) continue;
      const entry = await lastAudited(cast, input);
      expect(entry).not.toEqual(before);
      expect(entry.accountId).toEqual(expect.any(String));
    }
  });
});
