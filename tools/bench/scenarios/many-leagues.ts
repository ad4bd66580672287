import { sql } from '@throwdown/database';
import { Sweep } from '@throwdown/event-log';
import { Club, consumersOf, nth, type Throw } from '../club';
import type { Finding } from '../findings';
import { type Lab, tidy } from '../lab';
import { check, inTurn, perSecond, timed } from '../measure';

/** What a worker spends when no two events share a league, and on looking over leagues in which nothing happens. */
export async function* manyLeagues(lab: Lab): AsyncIterable<Finding> {
  const platform = await lab.open(await lab.newDatabase());
  const { db } = platform;
  const consumers = consumersOf(platform);
  const count = lab.scaled(500);
  const seats: { club: Club; thrown: Throw }[] = [];
  await perSecond({ count }, async () => {
    const club = await Club.found(platform, 2);
    seats.push({ club, thrown: nth(await club.startRush(), 0) });
  });
  const { followed } = await inTurn(
    { runs: 3 },
    {
      async followed() {
        await perSecond({ count }, (index) => nth(seats, index).club.throw(nth(seats, index).thrown));
        await tidy(db);
        return perSecond({ count }, (index) => consumers.follow(nth(seats, index).club.leagueId));
      },
    },
  );
  yield { name: 'Projecting and reacting, each throw in its own league', unit: 'throws/s', ours: followed };

  const leagues = lab.scaled(100_000);
  const { leagueId } = nth(seats, 0).club;
  await db.query(sql`
    with copies as (select left(md5(n::text), 16) as id from generate_series(1, ${leagues - count}::int) n),
    heads as (
      insert into league_heads (league_id, position, moved_at)
      select id, position, now() - interval '1 day' from copies, league_heads where league_id = ${leagueId})
    insert into checkpoints (league_id, consumer, epoch, version, position)
    select id, consumer, epoch, version, position from copies, checkpoints where league_id = ${leagueId}`);
  await tidy(db);
  // One league is left behind, so that a sweep that looks at nothing fails.
  await nth(seats, 0).club.throw(nth(seats, 0).thrown);
  const sweep = new Sweep((heads) => consumers.lag(heads));
  const run = async (): Promise<void> => {
    const behind = new Set((await sweep.run()).map((lag) => lag.leagueId));
    check(behind.size === 1 && behind.has(leagueId), 'the sweep to find the one league that is behind');
  };
  const samples = await inTurn(
    { runs: 3 },
    {
      baseline() {
        sweep.lookEverywhereNext();
        return timed(run);
      },
      ours: () => timed(run),
    },
  );
  const name = `A worker's sweep when ${count} of ${leagues.toLocaleString('en')} leagues have moved, against a look at all`;
  yield { name, unit: 'ms', ...samples };
}
