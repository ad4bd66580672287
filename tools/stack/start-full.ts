// `npm run start:full`: a private PostgreSQL and Kafka, then api, worker and portal, each a process of its own.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Environment, linkTo, readSettings } from '@throwdown/settings';
import { privateKafka } from './kafka';
import { freePort, isFree } from './ports';
import { privatePostgres } from './postgres';
import { requireAll } from './prerequisites';
import { runScript } from './script';
import type { Service } from './service';
import { throwdownService, urlOf } from './throwdown';

await runScript(async (atExit) => {
  requireAll(['postgres', 'java', 'maven']);
  const settings = readSettings(process.env);
  const PORT = settings.PORT || (await freePort());
  if (!(await isFree(PORT, settings.HOST))) {
    throw new Error(
      `Port ${PORT} of ${settings.HOST} cannot be used. Stop what is using it, or set another PORT.`,
    );
  }
  const started: Service[] = [];
  const start = async (what: string, services: readonly Service[]): Promise<void> => {
    console.error(`Starting ${what}...`);
    started.push(...services);
    atExit(() => Promise.all(services.map((service) => service.stop())));
    await Promise.all(services.map((service) => service.start()));
  };

  const folder = join(settings.DATA_DIR, 'full');
  // Others may pass through, as PostgreSQL must when root starts it.
  mkdirSync(folder, { recursive: true, mode: 0o711 });
  // PostgreSQL goes first, since its lock is what refuses a second stack on the same folder.
  const postgres = await privatePostgres(folder);
  await start('PostgreSQL', [postgres.service]);
  const kafka = await privateKafka(folder);
  await start('Kafka', kafka.services);

  const url = linkTo({ ...settings, PORT }, '/');
  const shared = { DATABASE_URL: postgres.url, KAFKA_BROKERS: kafka.brokers };
  const settingsFile = join(folder, 'settings.sh');
  const exports = Object.entries({ ...shared, PUBLIC_URL: url }).map(
    ([name, value]) => `export ${name}='${value}'\n`,
  );
  writeFileSync(settingsFile, exports.join(''), { mode: 0o600 });

  const api = { HOST: settings.HOST, PORT: String(PORT) };
  const worker = { HOST: '127.0.0.1', PORT: String(await freePort()) };
  const portal = { HOST: '127.0.0.1', PORT: String(await freePort()) };
  const service = (args: string[], own: Environment): Service =>
    throwdownService({ args, env: { ...process.env, ...shared, ...own } });
  await start('the api, the worker and the portal', [
    service(['api', '--demo'], { ...api, PORTAL_URL: urlOf(portal) }),
    service(['worker'], { ...worker, PUBLIC_URL: url }),
    service(['portal'], { ...portal, API_URL: `${urlOf(api)}/graphql` }),
  ]);
  console.error(`
Throwdown is ready at ${url}
Kafka is at ${kafka.brokers}, and the worker's metrics at ${urlOf(worker)}/metrics
For backup and other commands, first run: . ${settingsFile}
Ctrl-C stops it all.
`);
  const first = await Promise.race(started.map((each) => each.exited().then(() => each)));
  throw new Error(
    `${first.name} has stopped, so the rest will too. Logs of PostgreSQL and Kafka are in ${folder}.`,
  );
});
