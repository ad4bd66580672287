import { seededRandom } from '@throwdown/random';
import type { Platform } from '@throwdown/runtime';
import { inCheckout } from '@throwdown/stack';
import { Club, nth } from '../club';
import type { Finding } from '../findings';
import { type Lab, tidy, WITH_TYPESCRIPT } from '../lab';
import { AT_ONCE, inTurn, perSecond } from '../measure';
import { playDiplomatic } from '../play';
import { Visitor } from '../clients/visitor';

const NOTHING = 'mutation { nothing { userErrors { code field message } } }';
const TOP_50 = `query ($slug: String!) {
  league(slug: $slug) { ratings(game: DIPLOMATIC_RPS, first: 50) { nodes { rank player { id name } value exact played } } }
}`;

export function readTop50(visitor: Visitor, { slug }: Club, token?: string): Promise<string> {
  return visitor.send(TOP_50, { slug }, '"rank":1,', token);
}

/** A league of 200 who have all been rated. */
export async function ratedClub(platform: Platform): Promise<Club> {
  const club = await Club.found(platform, 200);
  await playDiplomatic(club, 3, seededRandom('ratings'));
  return club;
}

export async function* throwsOverHttp(lab: Lab): AsyncIterable<Finding> {
  const database = await lab.newDatabase();
  const club = await Club.found(await lab.open(database), lab.scaled(3000));
  await club.signIn();
  await tidy(club.platform.db);
  const settings = { ...database, ...WITH_TYPESCRIPT };
  const api = await lab.start('api', settings, inCheckout('tools/bench/scenarios/api-with-nothing.ts'));
  const visitor = new Visitor(lab, api.url);

  const load = { count: club.playerIds.length };
  const samples = await inTurn(
    { runs: 5 },
    {
      async ours() {
        const throws = await club.startRush();
        return perSecond(load, (index) => visitor.throw(nth(throws, index)));
      },
      baseline: () => perSecond(load, () => visitor.send(NOTHING, {}, '"userErrors":[]')),
    },
  );
  const name = 'throwSubmit over HTTP, against a mutation that does nothing';
  yield { name, unit: 'requests/s', ...samples, target: { atLeast: 0.5 } };
}

export async function* tablesOverHttp(lab: Lab): AsyncIterable<Finding> {
  const database = await lab.newDatabase();
  const platform = await lab.open(database);
  const clubs: Club[] = [];
  while (clubs.length < lab.scaled(AT_ONCE)) clubs.push(await ratedClub(platform));
  const club = nth(clubs, 0);
  await club.signIn();
  await tidy(platform.db);
  const visitor = new Visitor(lab, (await lab.start('api', database)).url);

  const load = { seconds: 1 };
  const { one, signedIn, many, baseline } = await inTurn(
    { runs: 5, warmUps: 2 },
    {
      one: () => perSecond(load, () => readTop50(visitor, club)),
      signedIn: () => perSecond(load, (index) => readTop50(visitor, club, nth(club.playerIds, index))),
      many: () => perSecond(load, (index) => readTop50(visitor, nth(clubs, index))),
      baseline: () => perSecond(load, () => visitor.send('{ __typename }', {}, 'Query')),
    },
  );
  const unit = 'requests/s';
  yield {
    name: 'Top 50 over HTTP, against { __typename }',
    unit,
    ours: one,
    baseline,
    target: { atLeast: 0.3 },
  };
  yield { name: 'Top 50, each reader signed in', unit, ours: signedIn, baseline };
  yield {
    name: 'Top 50, each reader in another league',
    unit,
    ours: many,
    baseline,
    target: { atLeast: 0.3 },
  };
}
