import { setTimeout as sleep } from 'node:timers/promises';
import { metric } from '@throwdown/stack';
import { Client, type Data } from '@throwdown/testing';
import { audience, signedOut } from '../clients/audience';
import { Bystander } from '../clients/bystander';
import { Club, nth } from '../club';
import type { Finding } from '../findings';
import type { Lab } from '../lab';
import { check, timed, within } from '../measure';
import { oldLeague } from '../old-league';
import { Visitor } from '../clients/visitor';

const COUNTS = 'query ($slug: String!) { league(slug: $slug) { matches(first: 0) { totalCount } } }';
const PLAYED = 'query ($id: ID!) { player(id: $id) { rating(game: CLASSIC_RPS) { played } } }';
const BACK_DATED = 'Game: Classic RPS\nPlayed: 2001-01-01\n\nName,1,2\nPlayer 1,R,R\nPlayer 2,S,S';
const STAGES = 50;
const JOINS = 5;
const POLL_MS = 200;

/** Sets a heavy request up, and gives a function that makes it and waits until its work is seen to be done. */
type Heavy = () => Promise<() => Promise<unknown>>;

function organizerOf(url: string, { playerIds }: Club): Client {
  return new Client(url, nth(playerIds, 0));
}

/** Asks seldom, so as to add little load. */
async function poll(done: () => Promise<boolean>): Promise<void> {
  while (!(await done())) await sleep(POLL_MS);
}

function backDated(url: string, club: Club): Heavy {
  const organizer = organizerOf(url, club);
  const played = async (): Promise<number> =>
    (await organizer.query(PLAYED, { id: nth(club.playerIds, 0) })).player.rating.played;
  return async () => {
    const before = await played();
    return async () => {
      await organizer.mutate('matchImport', { leagueId: club.leagueId, text: BACK_DATED });
      await poll(async () => (await played()) === before + 1);
    };
  };
}

function roster(url: string, club: Club, people: number): Heavy {
  const organizer = organizerOf(url, club);
  const text = Array.from(
    { length: people },
    (_, index) => `Person ${index},person${index}@example.org`,
  ).join('\n');
  return async () => async () => {
    const input = { leagueId: club.leagueId, text: `Name,Email\n${text}` };
    const { addedCount } = await organizer.mutate('rosterImport', input, 'addedCount');
    check(addedCount === people, `${people} people to be added`);
  };
}

/** Years of results among 100 new players, five to a day, are imported. */
function results(url: string, club: Club, rows: number): Heavy {
  const organizer = organizerOf(url, club);
  const text = Array.from({ length: rows }, (_, index) => {
    const day = new Date(Date.UTC(2010, 0, 1 + Math.floor(index / 5))).toISOString().slice(0, 10);
    return `${day},Veteran ${index % 100},Veteran ${(index + 1 + (index % 97)) % 100},2-${index % 2}`;
  }).join('\n');
  return async () => async () => {
    const input = { leagueId: club.leagueId, game: 'WORD_RPS', text: `Date,Winner,Loser,Score\n${text}` };
    const { addedCount } = await organizer.mutate('resultsImport', input, 'addedCount');
    check(addedCount === rows, `${rows} results to be added`);
  };
}

/** A season of these stages starts, and with it the matches of each one's first round. */
function season(url: string, club: Club, format: string, fields: readonly (readonly string[])[]): Heavy {
  const organizer = organizerOf(url, club);
  const counts = async (): Promise<Data> => (await organizer.query(COUNTS, { slug: club.slug })).league;
  return async () => {
    const { season } = await organizer.mutate(
      'seasonCreate',
      { leagueId: club.leagueId, name: 'Season' },
      'season { id }',
    );
    for (const [index, playerIds] of fields.entries()) {
      const stage = { seasonId: season.id, name: `Stage ${index + 1}`, game: 'WORD_RPS', format, playerIds };
      await organizer.mutate('stageCreate', stage);
    }
    const expected = (await counts()).matches.totalCount + fields.flat().length / 2;
    return async () => {
      await organizer.mutate('seasonStart', { seasonId: season.id });
      await poll(async () => (await counts()).matches.totalCount === expected);
    };
  };
}

/** So many watch a duel, and one throw is sealed. */
function watchedDuel(lab: Lab, url: string, club: Club, watchers: number): Heavy {
  return async () => {
    const playerIds = club.playerIds.slice(1, 3);
    const duel = { leagueId: club.leagueId, game: 'WORD_RPS', playerIds };
    const matchId: string = (await organizerOf(url, club).mutate('matchStart', duel, 'match { id }')).match
      .id;
    const tabs = await audience(lab, url, 'matches', matchId, signedOut(watchers));
    const visitor = new Visitor(lab, url);
    return async () => {
      await visitor.throw({ matchId, playerId: nth(playerIds, 0), round: 1, choice: 'A' });
      await Promise.all(tabs.map(({ socket }) => socket.shows('MatchPulse', '"actedCount":1,')));
    };
  };
}

/** So many players are on an open game's page, and five of them join. */
function watchedOffer(lab: Lab, url: string, club: Club, watchers: number): Heavy {
  return async () => {
    const game = { leagueId: club.leagueId, game: 'DIPLOMATIC_RPS', hostPlays: false };
    const { offer } = await organizerOf(url, club).mutate('offerCreate', game, 'offer { id }');
    const viewers = club.playerIds.slice(1, watchers + 1).map((token) => ({ token }));
    const tabs = await audience(lab, url, 'offers', offer.id, viewers);
    return async () => {
      for (const tab of tabs.slice(0, JOINS)) await tab.join();
      await Promise.all(tabs.map(({ socket }) => socket.shows('OfferSeats', `"totalCount":${JOINS}}`)));
    };
  };
}

/** How long a throw in another league can be kept waiting by the largest requests that the limits allow. */
export async function* heavy(lab: Lab): AsyncIterable<Finding> {
  const matches = lab.scaled(20_000);
  const old = await oldLeague(lab, matches);
  const { large, fresh, historic, throws } = await lab.prepare(async (platform) => {
    const [large, fresh] = [await Club.found(platform, lab.scaled(1000) * 2), await Club.found(platform, 1)];
    const historic = await Club.found(platform, 1);
    for (const club of [large, fresh, historic]) await club.signIn().then(() => club.settle());
    return { large, fresh, historic, throws: await Bystander.seat(platform) };
  }, old.settings);
  const site = await lab.start('serve', old.settings);
  const { url } = site;
  const visitor = new Visitor(lab, url);
  const home = `/leagues/${old.club.slug}`;
  // The first pages load the portal's code, which is part of starting.
  for (const path of ['/rules', `/leagues/${fresh.slug}`]) await visitor.view(path, '</html>');
  const bystander = new Bystander(lab, url, throws);
  const baseline = await bystander.idle();

  const first = (count: number): string[] => large.playerIds.slice(0, count);
  const divisions = Array.from({ length: lab.scaled(STAGES) }, (_, index) =>
    first(20 * (index + 1)).slice(-20),
  );
  const [people, robin, swiss] = [lab.scaled(10_000), lab.scaled(64) * 2, large.playerIds.length];
  const requests: Record<string, Heavy> = {
    [`a throw that ${lab.scaled(300)} watch`]: watchedDuel(lab, url, large, lab.scaled(300)),
    [`${JOINS} joins that ${lab.scaled(100)} watch`]: watchedOffer(lab, url, large, lab.scaled(100)),
    'a view of the league page': async () => () => visitor.view(home, `${home}/players/`),
    [`a back-dated result with ${matches} later matches`]: backDated(url, old.club),
    [`a roster of ${people}`]: roster(url, fresh, people),
    [`the start of ${divisions.length} stages of 20`]: season(url, large, 'ROUND_ROBIN', divisions),
    [`the start of a round robin of ${robin}`]: season(url, large, 'ROUND_ROBIN', [first(robin)]),
    [`the start of a Swiss of ${swiss}`]: season(url, large, 'SWISS', [first(swiss)]),
    [`an import of ${matches} results`]: results(url, historic, matches),
  };
  const caughtUp = (): Promise<void> =>
    poll(async () => (await metric(site, 'throwdown_consumer_lag_events')) === 0);
  const failures: unknown[] = [];
  for (const [name, setUp] of Object.entries(requests)) {
    try {
      const request = await within(60, `the set-up for ${name}`, setUp());
      await within(60, 'the consumers', caughtUp());
      let ms = 0;
      const waits = await bystander.during(async () => {
        ms = await timed(() => within(60, name, request()));
        await within(60, 'the consumers', caughtUp());
      });
      const title = `Another league's longest wait during ${name}, against an idle throw`;
      yield { name: title, unit: 'ms', ours: [Math.max(...waits)], baseline, target: { atMost: 30 } };
      yield { name: `The time for ${name}`, unit: 'ms', ours: [ms] };
    } catch (error) {
      failures.push(error);
    }
  }
  if (failures.length > 0) throw new AggregateError(failures, 'Some heavy requests were not measured.');
}
