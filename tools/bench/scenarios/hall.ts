import { setTimeout as sleep } from 'node:timers/promises';
import { pick, seededRandom } from '@throwdown/random';
import { Client } from '@throwdown/testing';
import { newTab } from '../clients/audience';
import { Bystander } from '../clients/bystander';
import { Club, nth } from '../club';
import type { Finding } from '../findings';
import { type Lab, WITH_RATE_LIMITS } from '../lab';
import { check, percentile, timed, within } from '../measure';
import type { Tab } from '../clients/tab';
import { usageOf } from '../usage';

/** The mean time between two people's arrivals, and between their throws. */
const ARRIVAL_MS = 90;
const THROW_MS = 10;
/** What people take to read a page or a reveal, and the least time over which a round's throws are spread. */
const THINKING_MS = 700;
const PATIENCE_SECONDS = 60;
const HANDS = ['ROCK', 'PAPER', 'SCISSORS'];

const RESULT = 'query ($id: ID!) { match(id: $id) { playerCount closedRoundCount winner { id } } }';

function all(what: string, promises: readonly Promise<unknown>[]): Promise<unknown> {
  return within(PATIENCE_SECONDS, what, Promise.all(promises));
}

/**
 * A hall joins an open game and plays it to its end, with the wall watching. All are behind one address, the rate limits
 * are on, and nobody acts in step with anyone else. Those who are out go on watching.
 */
export async function* hall(lab: Lab): AsyncIterable<Finding> {
  const { settings, club, throws } = await lab.prepare(async (platform) => {
    const club = await Club.found(platform, lab.scaled(500) + 1);
    await club.signIn();
    await club.settle();
    return { club, throws: await Bystander.seat(platform) };
  });
  const { url, service } = await lab.start('serve', { ...settings, ...WITH_RATE_LIMITS });
  const [host, ...people] = club.playerIds;
  const organizer = new Client(url, host);
  const game = { leagueId: club.leagueId, game: 'DIPLOMATIC_RPS', hostPlays: false, closeEarly: true };
  const offerId: string = (await organizer.mutate('offerCreate', game, 'offer { id }')).offer.id;
  const wall = newTab(lab, url, 'offers', offerId, { wall: true });
  await wall.load();
  await wall.listen();
  const baseline = await new Bystander(lab, url, throws).idle();

  const random = seededRandom('hall');
  const phones = people.map((token) => newTab(lab, url, 'offers', offerId, { token }));
  const [loads, joins]: [number[], number[]] = [[], []];
  const arrivals = phones.map(async (phone) => {
    await sleep(random() * phones.length * ARRIVAL_MS);
    loads.push(await timed(() => phone.load().then(() => phone.listen())));
    await sleep(THINKING_MS);
    joins.push(await timed(() => phone.join()));
  });
  await within(2 * PATIENCE_SECONDS, 'everyone to join', Promise.all(arrivals));
  await all('the wall to count everyone', [
    wall.socket.shows('OfferSeats', `"totalCount":${phones.length}}`),
  ]);
  const unit = 'ms';
  yield {
    name: `${phones.length} arrive: a page with its scripts and its socket, p95`,
    unit,
    ours: [percentile(loads, 95)],
  };
  yield { name: 'A join, p95', unit, ours: [percentile(joins, 95)] };

  const screens = [wall, ...phones];
  const seats = (tabs: readonly Tab[], round: number): Promise<void>[] =>
    tabs.map(({ socket }) => socket.shows('MatchOwn', `"closedRoundCount":${round},`));
  const start = await timed(async () => {
    await organizer.mutate('offerStart', { offerId });
    await all('the start', [...screens.map((tab) => tab.reveals(0)), ...seats(phones, 0)]);
  });
  yield { name: 'From the start to every phone being ready to throw', unit, ours: [start] };

  const [times, reveals, fates]: [number[], number[], number[]] = [[], [], []];
  let left = phones;
  for (let round = 1; left.length > 1; round++) {
    await sleep(THINKING_MS);
    const spread = Math.max(THINKING_MS, left.length * THROW_MS);
    let lastAt = 0;
    const thrown = left.map(async (phone) => {
      const choice = pick(HANDS, random);
      await sleep(random() * spread);
      lastAt = performance.now();
      times.push(await timed(() => phone.throw(round, choice)));
    });
    const since = (samples: number[]) => () => samples.push(performance.now() - lastAt);
    await all(`round ${round}`, [
      ...thrown,
      Promise.all(screens.map((tab) => tab.reveals(round))).then(since(reveals)),
      Promise.all(seats(left, round)).then(since(fates)),
    ]);
    left = left.filter(({ socket }) => socket.holds('MatchOwn', '"eliminatedIn":null'));
  }
  const { match } = await organizer.query(RESULT, { id: offerId });
  check(
    match.playerCount === phones.length && match.closedRoundCount === reveals.length && match.winner !== null,
    `the whole hall to have played to a winner, not ${JSON.stringify(match)}`,
  );
  const name = `A throw's p95 in the hall, of ${times.length} throws, against a throw on an idle site`;
  yield { name, unit, ours: [percentile(times, 95)], baseline, target: { atMost: 10 } };
  yield { name: 'A throw in the hall', unit, ours: times };
  yield {
    name: `From the last throw to the reveal on the last phone, over ${reveals.length} rounds`,
    unit,
    ours: reveals,
  };
  yield { name: 'The same, in the first round', unit, ours: [nth(reveals, 0)] };
  yield {
    name: "From the last throw to the last of the round's players having their own seat",
    unit,
    ours: fates,
  };
  await all(
    'the ratings',
    screens.map(({ socket }) => socket.shows('MatchRatings', `"totalCount":${phones.length}}`)),
  );
  yield { name: "The site's peak memory", unit: 'MB', ours: [usageOf(service).peakMegabytes] };
}
