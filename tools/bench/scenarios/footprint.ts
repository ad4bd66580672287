import { setTimeout as sleep } from 'node:timers/promises';
import type { Environment } from '@throwdown/settings';
import { Club, nth } from '../club';
import type { Finding } from '../findings';
import type { Lab, Process } from '../lab';
import { check, inTurn, perSecond, timed } from '../measure';
import { ratedClub, readTop50 } from './requests';
import { usageOf } from '../usage';
import { Visitor } from '../clients/visitor';

/** Shows each site's pages, lets it finish what follows from that, and then watches them all do nothing. */
async function* idling(lab: Lab, sites: Record<string, Process>): AsyncIterable<Finding> {
  for (const { url } of Object.values(sites)) await new Visitor(lab, url).view('/leagues/demo', 'Ratings');
  await sleep(lab.scaled(15) * 1000);
  const before = Object.values(sites).map(({ service }) => usageOf(service).cpuSeconds);
  const seconds = lab.scaled(20);
  await sleep(seconds * 1000);
  for (const [index, [name, { service }]] of Object.entries(sites).entries()) {
    const { cpuSeconds, megabytes } = usageOf(service);
    check(megabytes > 0, `${name} to be running`);
    const ours = [((cpuSeconds - nth(before, index)) / seconds) * 100];
    yield { name: `Idle CPU, ${name}`, unit: '% of a core', ours, target: { atMost: 1 } };
    yield { name: `Idle memory, ${name}`, unit: 'MB', ours: [megabytes] };
  }
}

async function startAndStop(lab: Lab, command: string, settings: Environment): Promise<number> {
  const starting = lab.start(command, settings);
  const ms = await timed(() => starting);
  await (await starting).service.stop();
  return ms / 1000;
}

export async function* startUp(lab: Lab): AsyncIterable<Finding> {
  const [embedded, database] = [{ DATA_DIR: lab.path() }, await lab.newDatabase()];
  const unit = 's';
  yield { name: 'First start of serve, embedded', unit, ours: [await startAndStop(lab, 'serve', embedded)] };
  const { serve, api } = await inTurn(
    { runs: 2, warmUps: 0 },
    { serve: () => startAndStop(lab, 'serve', embedded), api: () => startAndStop(lab, 'api', database) },
  );
  yield { name: 'Later start of serve, embedded', unit, ours: serve };
  yield { name: 'Start of api, on PostgreSQL', unit, ours: api };
  const [onPglite, onPostgres] = await Promise.all([
    lab.start('serve --demo', embedded),
    lab.start('serve --demo', database),
  ]);
  yield* idling(lab, { 'serve, embedded': onPglite, 'serve, on PostgreSQL': onPostgres });
}

/** One process on PGlite, with its projections and reactors at work. */
export async function* embedded(lab: Lab): AsyncIterable<Finding> {
  const { settings, rated, throws } = await lab.prepare(async (platform) => {
    const club = await Club.found(platform, lab.scaled(2000));
    await club.signIn();
    const made = { rated: await ratedClub(platform), throws: await club.startRush() };
    await club.settle();
    return made;
  });

  const visitor = new Visitor(lab, (await lab.start('serve --no-portal', settings)).url);
  const seconds = 1;
  const { rush, alone, tables } = await inTurn(
    { runs: 3 },
    {
      rush: () => perSecond({ seconds }, (index) => visitor.throw(nth(throws, index))),
      alone: () => perSecond({ seconds: 1, atOnce: 1 }, (index) => visitor.throw(nth(throws, index))),
      tables: () => perSecond({ seconds }, () => readTop50(visitor, rated)),
    },
  );
  yield { name: 'Embedded: throwSubmit over HTTP', unit: 'requests/s', ours: rush };
  yield { name: 'Embedded: throwSubmit, one at a time', unit: 'requests/s', ours: alone };
  yield { name: 'Embedded: top 50 over HTTP', unit: 'requests/s', ours: tables };
}
