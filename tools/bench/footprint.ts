import { setTimeout as sleep } from 'node:timers/promises';
import type { Environment } from '@throwdown/settings';
import { Club, nth } from './club';
import type { Finding } from './findings';
import { type Lab, megabytesOf, metricOf, openPlatform, type Process } from './lab';
import { inTurn, perSecond, timed } from './measure';
import { ratedClub, readTop50 } from './requests';
import { Visitor } from './visitor';

/** Lets a process finish what follows its start, and then watches it do nothing. */
async function* idling(lab: Lab, name: string, process: Process): AsyncIterable<Finding> {
  const seconds = lab.scaled(10);
  await sleep(seconds * 1000);
  const before = await metricOf(process, 'process_cpu_seconds_total');
  await sleep(seconds * 1000);
  const used = (await metricOf(process, 'process_cpu_seconds_total')) - before;
  yield { name: `Idle CPU, ${name}`, unit: '% of a core', ours: [(used / seconds) * 100] };
  yield { name: `Idle memory, ${name}`, unit: 'MB', ours: [await megabytesOf(process)] };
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
    { runs: 3, warmUps: 0 },
    { serve: () => startAndStop(lab, 'serve', embedded), api: () => startAndStop(lab, 'api', database) },
  );
  yield { name: 'Later start of serve, embedded', unit, ours: serve };
  yield { name: 'Start of api, on PostgreSQL', unit, ours: api };
  yield* idling(lab, 'serve, embedded', await lab.start('serve', embedded));
  yield* idling(lab, 'serve, on PostgreSQL', await lab.start('serve', database));
}

/** One process on PGlite, with its projections and reactors at work. */
export async function* embedded(lab: Lab): AsyncIterable<Finding> {
  const settings = { DATA_DIR: lab.path() };
  const platform = await openPlatform(settings);
  const rated = await ratedClub(platform);
  const club = await Club.found(platform, lab.scaled(2000));
  await club.signIn();
  const throws = await club.startRush();
  await club.settle();
  await platform.close();

  const visitor = new Visitor(lab, (await lab.start('serve --no-portal', settings)).url);
  const seconds = lab.scaled(2);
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
