import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { checkBackup, restore, restorePlanOf } from '@throwdown/backup';
import { openDataFolder, sql } from '@throwdown/database';
import type { CloudEvent } from '@throwdown/event-log';
import { features } from '@throwdown/features';
import { freePort, inCheckout, throwdownService, urlOf } from '@throwdown/stack';
import { timeoutsIn } from '../checks';
import { readEvents } from '../evidence';
import { between } from '../plan';
import type { Rehearsal } from '../scene';
import { Site } from '../site';

// Its upgrade runs every later migration, and the latest release may need none.
const FIRST_RELEASE = inCheckout('tools/releases/fixtures/0.1.0');
const BACKED_UP = 'Backed up before upgrading';

/** Makes a data folder with a release's own tables and sample site. Gives the slugs of its leagues. */
async function installRelease(release: string, folder: string): Promise<string[]> {
  const backup = join(release, 'site.backup');
  const versions = (await checkBackup(backup)).migrations;
  const migrations = restorePlanOf(features)
    .migrations.filter(({ name }) => name in versions)
    .map(({ name, steps }) => ({ name, steps: steps.slice(0, versions[name]) }));
  const db = await openDataFolder(folder);
  try {
    await restore(backup, async () => ({ ...db, close: async () => undefined }), {
      migrations,
      afterwards: [],
    });
    return (await db.query<{ slug: string }>(sql`select slug from leagues`)).map(({ slug }) => slug);
  } finally {
    await db.close();
  }
}

/** A restore gives events new ids, and a later release may give them a new shape. */
const nameOf = ({ source, position, subject, type, time }: CloudEvent): string =>
  `${source} ${position} ${subject} ${type.replace(/\.v\d+$/, '')} ${time}`;

/** Kills the first starts on a released site's data: in the backup, in the change of tables, and in the rebuild after it. */
export const killInUpgrade: Rehearsal = async ({ machine, signal, random }) => {
  const settings = { DATA_DIR: machine.path() };
  const slugs = await installRelease(FIRST_RELEASE, settings.DATA_DIR);
  const env = { ...settings, PORT: String(await freePort()) };
  const service = throwdownService({ args: ['serve', '--no-portal'], env, logFile: machine.path() });
  const only = { url: urlOf(env), port: env.PORT, service };
  const site = new Site({ name: 'upgraded', machine, settings, apis: [only], workers: [only], signal });
  const folder = join(settings.DATA_DIR, 'backups');
  const backups = (): string[] => (existsSync(folder) ? readdirSync(folder) : []);

  async function startAndKill(isTime: (logged: string) => boolean, laterMs: number): Promise<void> {
    const from = service.output().length;
    let over = false;
    // On a busy machine the moment may be missed. The kill then comes once the site is ready.
    const starting = machine.adopt(service).finally(() => (over = true));
    starting.catch(() => undefined);
    while (!over && !isTime(service.output().slice(from))) await site.pause(5);
    if (over) await starting;
    await site.pause(laterMs);
    await service.kill();
    await starting.catch(() => undefined);
  }
  const named = site.expectInLog([service], /The site was not stopped cleanly/);
  await startAndKill(() => backups().length > 0, 0);
  await startAndKill((logged) => logged.includes(BACKED_UP), between(5, 40, random));
  await startAndKill((logged) => logged.includes(BACKED_UP), between(300, 1000, random));

  const since = Date.now();
  await service.start();
  await site.caughtUp();
  const wholeMs = Date.now() - since;
  await named();

  const addresses = slugs.map((slug) => `${only.url}/leagues/${slug}`);
  const log = (await Promise.all(addresses.map(readEvents))).flat();
  const lines = gunzipSync(readFileSync(join(FIRST_RELEASE, 'events.ndjson.gz')))
    .toString()
    .trim()
    .split('\n');
  const released = new Set(lines.map((line) => nameOf(JSON.parse(line))));
  const kept = log.filter((event) => released.has(nameOf(event)));
  if (kept.length !== released.size) throw new Error(`${kept.length} of ${released.size} events are left.`);
  if (timeoutsIn(log).some(({ event }) => !released.has(nameOf(event))))
    throw new Error('A player was put out.');
  await Promise.all(addresses.map((address) => machine.output(['verify', address])));
  await site.waitFor(
    'the drafts of backups to go',
    () => !backups().some((name) => name.endsWith('.partial')),
  );
  await Promise.all(backups().map((name) => checkBackup(join(folder, name))));
  site.expectAllRunning();
  await service.kill();
  return wholeMs;
};
