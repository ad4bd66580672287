import { randomBytes } from 'node:crypto';
import { SYSTEM } from '@throwdown/access';
import { type Database, raw, sql } from '@throwdown/database';
import { newId } from '@throwdown/event-log';
import type { GameId } from '@throwdown/kernel';
import { CloseRound } from '@throwdown/matches';
import { Club, nth, type Throw } from '../club';
import { Emmett } from './emmett';
import type { Finding } from '../findings';
import type { Lab } from '../lab';
import { AT_ONCE, check, inTurn, perSecond, timed } from '../measure';

async function startInEmmett(
  emmett: Emmett,
  game: GameId,
  playerIds: readonly string[],
  closeEarly: boolean,
): Promise<string> {
  const matchId = newId();
  await emmett.decide(matchId, { type: 'Start', setup: { matchId, game, playerIds, closeEarly } });
  return matchId;
}

function throwInEmmett(emmett: Emmett, { matchId, ...thrown }: Throw): Promise<void> {
  return emmett.decide(matchId, { type: 'Throw', ...thrown, salt: randomBytes(16).toString('hex') });
}

/** Checks that so many throws were stored, by us and by Emmett. */
async function checkSealed(db: Database, expected: { ours: number; peer: number }): Promise<void> {
  const [found] = await db.query<typeof expected>(sql`
    select (select count(*) from events where type = 'ThrowSealed') as ours,
      (select count(*) from emt_messages where message_type = 'ThrowSealed') as peer`);
  check(
    found?.ours === expected.ours && found.peer === expected.peer,
    `${JSON.stringify(expected)} throws to be stored, not ${JSON.stringify(found)}`,
  );
}

/** Copies a match's throws to a table like the log: 32 rows, made ready beforehand, to a statement and a commit. */
async function bareInserts(db: Database, matchId: string): Promise<number> {
  const batches = await db.query<{ rows: string }>(sql`
    select json_agg(events)::text as rows from events where stream_id = ${matchId} and type = 'ThrowSealed'
    group by version / ${raw(String(AT_ONCE))} order by min(version)`);
  const ms = await timed(async () => {
    for (const { rows } of batches) {
      await db.query(sql`
        insert into bare_events select * from json_populate_recordset(null::bare_events, ${rows}::text::json)`);
    }
  });
  return (batches.reduce((sum, { rows }) => sum + JSON.parse(rows).length, 0) / ms) * 1000;
}

export async function* oneMatch(lab: Lab): AsyncIterable<Finding> {
  const database = await lab.newDatabase();
  const club = await Club.found(await lab.open(database), lab.scaled(10_000));
  const emmett = await Emmett.open(lab, database.DATABASE_URL);
  const { db } = club.platform;
  await db.query(sql`create table bare_events (like events including all)`);

  let throws: Throw[] = [];
  const made = { ours: 0, peer: 0 };
  const { ours, bare, peer } = await inTurn(
    { runs: 5 },
    {
      async ours() {
        throws = await club.startRush();
        made.ours += throws.length;
        return perSecond({ count: throws.length }, (index) => club.throw(nth(throws, index)));
      },
      bare: () => bareInserts(db, nth(throws, 0).matchId),
      async peer() {
        const matchId = await startInEmmett(emmett, 'DIPLOMATIC_RPS', club.playerIds, false);
        return perSecond({ count: throws.length, seconds: lab.scaled(2) }, (index) => {
          made.peer++;
          return throwInEmmett(emmett, { ...nth(throws, index), matchId });
        });
      },
    },
  );
  await checkSealed(db, made);
  const unit = 'throws/s';
  yield {
    name: 'One match, against Emmett with its commands queued',
    unit,
    ours,
    baseline: peer,
    target: { atLeast: 100 },
  };
  yield { name: 'One match, against bare inserts', unit, ours, baseline: bare, target: { atLeast: 0.5 } };
}

interface Duel {
  readonly club: Club;
  readonly playerIds: readonly string[];
}

/** Two rounds of Word RPS in every match. Each throw is in another match than the one before. */
async function playDuels(
  duels: readonly Duel[],
  start: (duel: Duel) => Promise<string>,
  submit: (club: Club, thrown: Throw) => Promise<void>,
): Promise<number> {
  const matchIds: string[] = [];
  await perSecond(
    { count: duels.length },
    async (index) => (matchIds[index] = await start(nth(duels, index))),
  );
  let ms = 0;
  for (const round of [1, 2]) {
    ms += await timed(() =>
      perSecond({ count: duels.length * 2 }, (index) => {
        const { club, playerIds } = nth(duels, index);
        const playerId = nth(playerIds, Math.floor(index / duels.length));
        return submit(club, { matchId: nth(matchIds, index), playerId, round, choice: 'A' });
      }),
    );
  }
  return ((duels.length * 4) / ms) * 1000;
}

export async function* manyMatches(lab: Lab): AsyncIterable<Finding> {
  const count = lab.scaled(1000);
  const database = await lab.newDatabase();
  const platform = await lab.open(database);
  const emmett = await Emmett.open(lab, database.DATABASE_URL);
  const club = await Club.found(platform, count * 2);
  const together = Array.from({ length: count }, (_, index) => {
    return { club, playerIds: club.playerIds.slice(index * 2, index * 2 + 2) };
  });
  const apart: Duel[] = [];
  await perSecond({ count }, async () => {
    const own = await Club.found(platform, 2);
    apart.push({ club: own, playerIds: own.playerIds });
  });

  const play = (duels: readonly Duel[]): Promise<number> =>
    playDuels(
      duels,
      (duel) => duel.club.startMatch('WORD_RPS', duel.playerIds),
      (own, thrown) => own.throw(thrown),
    );
  const { oneLeague, ownLeagues, baseline } = await inTurn(
    { runs: 3 },
    {
      oneLeague: () => play(together),
      ownLeagues: () => play(apart),
      baseline: () =>
        playDuels(
          together,
          ({ playerIds }) => startInEmmett(emmett, 'WORD_RPS', playerIds, true),
          (_, thrown) => throwInEmmett(emmett, thrown),
        ),
    },
  );
  // Four throws in each match, in a warm-up and three runs.
  await checkSealed(platform.db, { ours: 2 * count * 16, peer: count * 16 });
  const unit = 'throws/s';
  yield { name: 'Many matches, against Emmett', unit, ours: oneLeague, baseline, target: { atLeast: 3 } };
  yield {
    name: 'Many matches, each in its own league, against Emmett',
    unit,
    ours: ownLeagues,
    baseline,
    target: { atLeast: 3 },
  };
}

export async function* closing(lab: Lab): AsyncIterable<Finding> {
  const club = await Club.found(await lab.open(await lab.newDatabase()), lab.scaled(1000) * 10);
  const close = async (size: number): Promise<number> => {
    const throws = await club.startRush(size);
    await Promise.all(throws.map((thrown) => club.throw(thrown)));
    const before = await club.events();
    const ms = await timed(() => club.platform.command(CloseRound, nth(throws, 0), SYSTEM));
    check((await club.events()) > before + size, 'every throw to be revealed');
    return ms;
  };
  const samples = await inTurn(
    { runs: 5 },
    { ours: () => close(club.playerIds.length), baseline: () => close(club.playerIds.length / 10) },
  );
  yield {
    name: 'Closing a round, against one a tenth its size',
    unit: 'ms',
    ...samples,
    target: { atMost: 12 },
  };
}
