// The four ways to run the site: all in one process, or api, worker and portal each in its own.
import type { RequestListener } from 'node:http';
import { newAdministratorLink } from '@throwdown/administration';
import { type Api, openApi } from '@throwdown/api';
import { AutomaticBackups, backupFolder } from '@throwdown/backup';
import { repeat } from '@throwdown/consumers';
import { serveControl } from '@throwdown/control';
import { isDiskFull, sql } from '@throwdown/database';
import { demoPlay, newOrganizerLink, seedDemo } from '@throwdown/demo';
import { HOUR } from '@throwdown/kernel';
import { Monitor, watchConsumers, watchDisk, watchKafka } from '@throwdown/monitoring';
import { createLogger, Platform } from '@throwdown/runtime';
import { linkTo, readSettings, type Settings, StartupError } from '@throwdown/settings';
import { startWorker, type Worker } from '@throwdown/worker';
import type { Logger } from 'pino';
import { listen, localUrl, withFreePort } from './http';
import { type AtExit, runUntilStopped, type Started } from './lifetime';
import { spareMemory } from './memory';
import { siteOptions } from './site-options';
import { openPortal, proxyToPortal } from './portal';
import { perform, type Task } from './tasks';

interface Site {
  readonly platform: Platform;
  readonly monitor: Monitor;
  readonly atExit: AtExit;
}

export interface DemoOption {
  readonly demo?: boolean;
}

export interface ServeOptions extends DemoOption {
  readonly portal: boolean;
  readonly dev?: boolean;
}

export async function runEverything(options: ServeOptions): Promise<void> {
  const settings = await withFreePort(readSettings(process.env));
  if (settings.DATABASE_URL === undefined) spareMemory();
  const logger = createLogger(settings, 'serve');
  await runUntilStopped('Throwdown', logger, async (atExit) => {
    if (process.stdout.isTTY) console.log('Starting Throwdown...');
    const apiUrl = `${localUrl(settings)}/graphql`;
    const portal = options.portal
      ? await openPortal(settings, { apiUrl, dev: options.dev, apart: true }, atExit)
      : undefined;
    const site = await openSiteWithApi(settings, logger, atExit, portal);
    const hints = await welcome(site, options.demo);
    const { consumers } = await addWorker(site);
    // After an upgrade or a restore, lists are empty until they are rebuilt, and a player would see no move waiting.
    await consumers.catchUp((await consumers.lag()).filter(({ position }) => position === 0));
    addBackups(site);
    if (settings.DATABASE_URL === undefined) await addEmbeddedCare(site);
    await addApi(site);
    if (options.demo) await addDemoPlay(site);
    return { url: linkTo(settings, '/'), hints };
  });
}

export async function runApi({ demo }: DemoOption): Promise<void> {
  const settings = await withFreePort(sharingDatabase(readSettings(process.env)));
  const logger = createLogger(settings, 'api');
  await runUntilStopped('The api', logger, async (atExit) => {
    const { PORTAL_URL } = settings;
    const site = await openSiteWithApi(
      settings,
      logger,
      atExit,
      PORTAL_URL ? proxyToPortal(PORTAL_URL) : undefined,
    );
    const hints = await welcome(site, demo);
    await addApi(site);
    if (demo) await addDemoPlay(site);
    return { url: localUrl(settings), hints };
  });
}

export async function runWorker(): Promise<void> {
  const own = await withFreePort(
    sharingDatabase(readSettings({ ...process.env, PORT: process.env.PORT || '3001' })),
  );
  // Links in mail lead to the api's port, not to this one.
  const settings = { ...own, PUBLIC_URL: linkTo({ ...own, PORT: 3000 }, '/') };
  const logger = createLogger(settings, 'worker');
  await runUntilStopped('The worker', logger, async (atExit) => {
    const site = siteOn(await Platform.open(await siteOptions(settings, logger)), atExit);
    await addWorker(site);
    addBackups(site);
    return serveBehind(site.monitor, settings, (_, response) => response.writeHead(404).end(), atExit);
  });
}

export async function runPortal(): Promise<void> {
  const settings = await withFreePort(readSettings({ ...process.env, PORT: process.env.PORT || '3002' }));
  const apiUrl = settings.API_URL;
  if (apiUrl === undefined)
    throw new StartupError('API_URL must be set, like http://127.0.0.1:3000/graphql.');
  await runUntilStopped('The portal', createLogger(settings, 'portal'), async (atExit) =>
    serveBehind(new Monitor({}), settings, await openPortal(settings, { apiUrl }, atExit), atExit),
  );
}

function sharingDatabase(settings: Settings): Settings {
  if (settings.DATABASE_URL !== undefined) return settings;
  throw new StartupError(
    'Separate processes share a PostgreSQL: set DATABASE_URL, or run "throwdown serve".',
  );
}

async function openSiteWithApi(
  settings: Settings,
  logger: Logger,
  atExit: AtExit,
  portal: RequestListener | undefined,
): Promise<Site & { api: Api }> {
  const api = await openApi(await siteOptions(settings, logger), {
    before: (request, response, next) => site.monitor.handle(request, response, next),
    portal,
  });
  const site = siteOn(api.platform, atExit);
  return { ...site, api };
}

function siteOn(platform: Platform, atExit: AtExit): Site {
  atExit(() => platform.close());
  // Kafka is no condition: without it throws are still taken, and workers read the log.
  const monitor = new Monitor({ database: () => platform.db.query(sql`select`) });
  watchConsumers(monitor.registry, platform);
  return { platform, monitor, atExit };
}

/** Makes the demo league if asked. Says how to take charge of it and of the site, until someone has. */
async function welcome({ platform }: Site, demo = false): Promise<string[]> {
  const say = (line: string): void => (process.stdout.isTTY ? console.log(line) : platform.logger.info(line));
  if (demo) await seedDemo(platform, () => say('Making the demo league...'));
  const organizer = demo && (await newOrganizerLink(platform));
  // A site on a full disk still starts, and serves reads.
  const administrator = await newAdministratorLink(platform).catch((error: unknown) => {
    if (isDiskFull(error)) return null;
    throw error;
  });
  return [
    ...(organizer ? [`To become the organizer of the demo league, open ${organizer}`] : []),
    ...(administrator ? [`To become the administrator of this site, open ${administrator}`] : []),
  ];
}

async function addDemoPlay({ platform, atExit }: Site): Promise<void> {
  const chore = await demoPlay(platform);
  if (chore) atExit(repeat(chore, platform.logger));
}

async function addWorker({ platform, monitor, atExit }: Site): Promise<Worker> {
  const worker = await startWorker(platform);
  atExit(() => worker.stop());
  if (worker.kafka) watchKafka(monitor.registry, worker.kafka, worker.consumers);
  return worker;
}

function addBackups({ platform, atExit }: Site): void {
  const { db, settings, logger, clock } = platform;
  const folder = backupFolder(settings);
  if (folder === null) return;
  const backups = new AutomaticBackups(db, folder);
  atExit(repeat({ name: 'daily backup', everyMs: HOUR, run: () => backups.daily(clock.now()) }, logger));
}

async function addApi({ api, atExit }: Site & { api: Api }): Promise<void> {
  await api.listen();
  atExit(() => api.stop());
}

/** What a site does for itself when no database server does: a metric of its disk, and a way in for the command line. */
async function addEmbeddedCare({ platform, monitor, atExit }: Site): Promise<void> {
  const { settings, logger } = platform;
  watchDisk(monitor.registry, settings.DATA_DIR);
  await serveControl<Task>(settings.DATA_DIR, (task, report) => perform(platform, task, report)).then(
    atExit,
    (err) =>
      logger.warn({ err }, 'No control socket: stop the site to run backup, rebuild or reset-password'),
  );
}

async function serveBehind(
  monitor: Monitor,
  settings: Settings,
  rest: RequestListener,
  atExit: AtExit,
): Promise<Started> {
  const server = await listen(settings, (request, response) =>
    monitor.handle(request, response, () => rest(request, response)),
  );
  atExit(server.stop);
  return { url: localUrl(settings) };
}
