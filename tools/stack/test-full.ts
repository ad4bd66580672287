// `npm run test:full [-- jest's arguments]`: runs the *.full.spec.ts specs on a private PostgreSQL and Kafka.
// For a quick run of a spec that needs less, --no-build and --no-kafka leave those out.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { inCheckout } from './checkout';
import { privateKafka } from './kafka';
import { privatePostgres } from './postgres';
import { locate, requireAll } from './prerequisites';
import { scratchFolder } from './scratch';
import { runScript } from './script';

const OWN_FLAGS = ['--no-build', '--no-kafka'];
const args = process.argv.slice(2);

async function npmRun(script: string, scriptArgs: string[] = [], env = {}): Promise<number> {
  const child = spawn('npm', ['run', '--silent', script, '--', ...scriptArgs], {
    cwd: inCheckout(''),
    env: { ...process.env, ...env },
    stdio: 'inherit',
  });
  const [status] = (await once(child, 'exit')) as [number | null];
  return status ?? 1;
}

await runScript(async (atExit) => {
  requireAll(['postgres', 'java', 'chromium', 'kcat', 'dovecot', 'nginx', 'pgbouncer', 'postfix']);
  if (!args.includes('--no-build') && (await npmRun('build')) !== 0) return 1;

  const scratch = scratchFolder();
  atExit(scratch.remove);
  const [postgres, kafka] = await Promise.all([
    privatePostgres(scratch.path),
    args.includes('--no-kafka') ? undefined : privateKafka(scratch.path),
  ]);
  const brokers = kafka?.services ?? [];
  atExit(() => Promise.all([postgres.service.stop(), ...brokers.map((broker) => broker.kill())]));
  console.error(kafka ? 'Starting PostgreSQL and Kafka...' : 'Starting PostgreSQL...');
  await Promise.all([postgres.service, ...brokers].map((service) => service.start()));

  return npmRun('test', ['--config=jest.full.config.js', ...args.filter((arg) => !OWN_FLAGS.includes(arg))], {
    TEST_DATABASE_URL: postgres.url,
    TEST_KAFKA_BROKERS: kafka?.brokers,
    CHROMIUM_PATH: locate('chromium'),
  });
});
