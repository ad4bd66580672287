// `npm run years`: plays ten years of a club on an embedded site, and weighs its data folder. See docs/disk.md.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { backUp } from '@throwdown/backup';
import { openDataFolder, sql } from '@throwdown/database';
import { newId } from '@throwdown/event-log';
import { DAY, MINUTE } from '@throwdown/kernel';
import { pick, seededRandom } from '@throwdown/random';
import { runScript, scratchFolder } from '@throwdown/stack';
import { TestSite } from '@throwdown/test-site';
import { Client, type Data, PASSWORD, type Person } from '@throwdown/testing';
import { pino } from 'pino';
import { percentile } from './measure';

const YEARS = 10;
const PLAYERS = 16;
const SEASONS_A_YEAR = 3;
const HANDS = ['ROCK', 'PAPER', 'SCISSORS'];
/** Long enough for the database to take it for a lull. */
const NIGHT_MS = 400;

const MATCH = `query ($id: ID!) { match(id: $id) {
  wait { round } seats(first: ${PLAYERS}, remaining: true) { nodes { player { id } } }
} }`;
const OPEN_FIXTURES = `query ($id: ID!) { stage(id: $id) {
  fixtures(first: ${PLAYERS / 2}, finished: false) { nodes { match { id } } }
} }`;

function megabytes(path: string): number {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return (stats?.size ?? 0) / 2 ** 20;
  return readdirSync(path).reduce((sum, name) => sum + megabytes(join(path, name)), 0);
}

/** Each week has a round of a round robin, and a Diplomatic game for everyone. */
async function* seasonsOf(site: TestSite): AsyncGenerator<void> {
  const league = await site.league(Array.from({ length: PLAYERS }, (_, index) => `Player ${index + 1}`));
  const members = Object.values(league.players);
  const playerIds = members.map(({ playerId }) => playerId);
  const clients = new Map<string, Client>();
  const send = (who: string, name: string, input: object, selection = ''): Promise<Data> =>
    (clients.get(who) as Client).mutate(name, { ...input, idempotencyKey: newId() }, selection);

  async function signIn(who: string, { email }: Person): Promise<void> {
    const { token } = await site.visitor.mutate('sessionCreate', { email, password: PASSWORD }, 'token');
    clients.set(who, new Client(site.url, token));
  }

  async function play(matchId: string, seed: string): Promise<void> {
    for (;;) {
      const { wait, seats } = (await site.visitor.query(MATCH, { id: matchId })).match;
      if (!wait) return;
      const throws = seats.nodes.map(({ player }: Data) => {
        const choice = pick(HANDS, seededRandom(seed, wait.round, playerIds.indexOf(player.id)));
        return send(player.id, 'throwSubmit', { matchId, round: wait.round, choice });
      });
      await Promise.all(throws);
    }
  }

  for (let number = 1; ; number++) {
    const began = site.clock.now();
    await signIn('organizer', league.organizer);
    for (const member of members) await signIn(member.playerId, member);
    const name = `Season ${number}`;
    const created = await send('organizer', 'seasonCreate', { leagueId: league.id, name }, 'season { id }');
    const seasonId = created.season.id;
    const setUp = { seasonId, name, game: 'CLASSIC_RPS', format: 'ROUND_ROBIN', playerIds };
    const { stage } = await send('organizer', 'stageCreate', setUp, 'stage { id }');
    await send('organizer', 'seasonStart', { seasonId });

    for (let week = 1; week < PLAYERS; week++) {
      // A session lasts 90 days.
      if (week === PLAYERS / 2) {
        await signIn('organizer', league.organizer);
        for (const member of members) await signIn(member.playerId, member);
      }
      await site.settle();
      const terms = { leagueId: league.id, game: 'DIPLOMATIC_RPS', playerIds, closeEarly: true };
      const social = await send('organizer', 'matchStart', terms, 'match { id }');
      const { fixtures } = (await site.visitor.query(OPEN_FIXTURES, { id: stage.id })).stage;
      const matches: Data[] = [social, ...fixtures.nodes];
      await Promise.all(matches.map(({ match }, index) => play(match.id, `${number}.${week}.${index}`)));
      await site.advance(7 * DAY);
      await site.platform.log.tidy();
      await sleep(NIGHT_MS);
    }
    await send('organizer', 'seasonClose', { seasonId });
    await site.advanceTo(began + Math.round((365 * DAY) / SEASONS_A_YEAR / MINUTE) * MINUTE);
    yield;
  }
}

await runScript(async (atExit) => {
  const scratch = scratchFolder();
  atExit(scratch.remove);
  const folder = join(scratch.path, 'data');
  const steps: number[] = [];
  const logger = pino(
    { level: 'debug' },
    { write: (line) => steps.push(...[JSON.parse(line).ms ?? []].flat()) },
  );
  const site = await TestSite.start({ db: await openDataFolder(folder, { logger }) });
  atExit(() => site.stop());

  const seasons = seasonsOf(site);
  console.log('Year\tThrows\tEvents\tTables\tLog\tFolder\tBackup (sizes in MB)');
  for (let year = 0; year <= YEARS; year++) {
    for (let season = 0; year > 0 && season < SEASONS_A_YEAR; season++) await seasons.next();
    const [counts] = await site.db.query(
      sql`select count(*) filter (where type = 'ThrowSealed') as throws, count(*) as events from events`,
    );
    const backup = join(scratch.path, 'site.backup');
    await backUp(site.db, backup);
    const paths = [join(folder, 'database/base'), join(folder, 'database/pg_wal'), folder, backup];
    const sizes = paths.map((path) => megabytes(path).toFixed(1));
    console.log([year, counts?.['throws'], counts?.['events'], ...sizes].join('\t'));
  }
  const [median, high, longest] = [50, 99, 100].map((rank) => percentile(steps, rank));
  console.log(`${steps.length} steps of upkeep: median ${median} ms, p99 ${high} ms, longest ${longest} ms.`);
  return 0;
});
