import { sql } from '@throwdown/database';
import { type Random, seededRandom, shuffled } from '@throwdown/random';
import { type Entry, entriesOf, formatFraction, type Point, rate, ZERO } from '@throwdown/rating';
import type { Club } from '../club';
import type { Finding } from '../findings';
import { type Lab, tidy } from '../lab';
import { inTurn, perSecond, timed } from '../measure';
import { ratedClub, readTop50 } from './requests';
import { Visitor } from '../clients/visitor';

/** A Diplomatic game as ratings see it. In each round, up to half of those who are left go out. */
function gameOf(playerIds: readonly string[], at: number, random: Random): Entry[] {
  const left = shuffled(playerIds, random);
  const rounds = [];
  while (left.length > 1) {
    const eliminated = left.splice(0, 1 + Math.floor((random() * left.length) / 2));
    rounds.push({ at, eliminated, survivors: left.length });
  }
  const terms = { matchId: `${at}`, game: 'DIPLOMATIC_RPS', system: 'ANTES', rated: true } as const;
  return entriesOf({ ...terms, playerIds, position: at, rounds, leaving: [], outcome: null, endedAt: at });
}

export async function* fractions(lab: Lab): AsyncIterable<Finding> {
  const random = seededRandom('fractions');
  const playerIds = Array.from({ length: 1000 }, (_, index) => `${index}`);
  const games = lab.scaled(100) * 10;
  const careers: Point[][] = [];
  for (let at = 0, latest: Point[] = []; at < games; at++) {
    latest = rate(gameOf(playerIds, at, random), latest);
    if (at + 1 === games / 10 || at + 1 === games) careers.push(latest);
  }
  const [shorter = [], longer = []] = careers;
  const exacts = longer.map(({ exact }) => formatFraction(exact ?? ZERO));
  yield {
    name: 'Length of a rating as a fraction',
    unit: 'characters',
    ours: exacts.map(({ length }) => length),
  };

  const oneMore = (latest: readonly Point[]) => (): Promise<number> => {
    const entries = gameOf(playerIds, games, random);
    return timed(() => rate(entries, latest));
  };
  const { ours, baseline, first } = await inTurn(
    { runs: 101 },
    { ours: oneMore(longer), baseline: oneMore(shorter), first: oneMore([]) },
  );
  yield {
    name: 'Rating one more game of 1,000, against careers a tenth as long',
    unit: 'ms',
    ours,
    baseline,
    target: { atMost: 1.2 },
  };
  yield { name: 'Rating one more game of 1,000, against newcomers', unit: 'ms', ours, baseline: first };

  const database = await lab.newDatabase();
  const platform = await lab.open(database);
  const [grown, young] = [await ratedClub(platform), await ratedClub(platform)];
  await platform.db.query(sql`
    update ratings set exact = (${exacts}::text[])[array_position(${grown.playerIds}::text[], player_id)]
    where league_id = ${grown.leagueId}`);
  await tidy(platform.db);
  const visitor = new Visitor(lab, (await lab.start('api', database)).url);
  const latency = (club: Club) => async (): Promise<number> =>
    1000 / (await perSecond({ count: lab.scaled(100), atOnce: 1 }, () => readTop50(visitor, club)));
  const samples = await inTurn({ runs: 9, warmUps: 5 }, { ours: latency(grown), baseline: latency(young) });
  yield {
    name: 'Top 50 with those fractions, against short ones',
    unit: 'ms',
    ...samples,
    target: { atMost: 1.2 },
  };
}
