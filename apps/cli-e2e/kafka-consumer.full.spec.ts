// The consumer in docs/events.md, run as it is written.
import { type ChildProcess, spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { publishedGames } from '@throwdown/records';
import { caughtUp, kcat, Machine, newTopic } from '@throwdown/stack';
import { testPostgresUrl } from '@throwdown/test-database';
import { Client, foundLeague, until } from '@throwdown/testing';
import { parse } from 'csv-parse/sync';
import kafkajs from 'kafkajs';
import postgres from 'postgres';

const [, program] = /```js\n(import kafkajs.*?)```/s.exec(readFileSync('docs/events.md', 'utf8'));
const machine = new Machine();
let consumer: ChildProcess | undefined;
let sql: postgres.Sql;
afterAll(async () => {
  consumer?.kill('SIGKILL');
  await Promise.all([sql?.end(), machine.dispose()]);
});

test('it keeps its table right through duplicates, a kill and a restore', async () => {
  const [inaugural, palisades, superfly] = publishedGames().map(({ text }) => text);
  const [topic, DATABASE_URL] = [newTopic(), await testPostgresUrl()];
  sql = postgres(DATABASE_URL);
  // A new group has no offsets, so it is given the whole topic again.
  function restart(group: string): void {
    consumer?.kill('SIGKILL');
    const env = {
      ...topic,
      DATABASE_URL,
      GROUP: `${topic.KAFKA_TOPIC}.${group}`,
      KAFKAJS_LOG_LEVEL: 'error',
    };
    consumer = spawn(process.execPath, ['--input-type=module', '--eval', program], {
      env,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
  }
  async function sendAgain(lines: string[]): Promise<void> {
    const kafka = new kafkajs.Kafka({ brokers: [topic.KAFKA_BROKERS], logLevel: kafkajs.logLevel.NOTHING });
    const producer = kafka.producer({ createPartitioner: kafkajs.Partitioners.DefaultPartitioner });
    await producer.connect();
    const messages = lines.map((line) => line.split('\t')).map(([key, , value]) => ({ key, value }));
    await producer.send({ topic: topic.KAFKA_TOPIC, messages }).finally(() => producer.disconnect());
  }
  async function expectTheTableOf(site: Client): Promise<void> {
    const file = async (name: string) => (await site.download(`/leagues/${slug}/${name}`)).bytes.toString();
    const { epoch, position } = JSON.parse((await file('events.ndjson')).trimEnd().split('\n').at(-1));
    const reached = () => sql`select from seen where epoch = ${epoch} and position = ${position}`;
    await until(() =>
      reached().then(
        ({ count }) => count > 0,
        () => false,
      ),
    );
    const rows = await sql`select match, player, choice from tally, generate_series(1, throws)`;
    const thrown = parse(await file('throws.csv'), { bom: true, columns: true });
    expect(thrown.length).toBeGreaterThan(20);
    expect(rows.map((row) => Object.values(row).join()).sort()).toEqual(
      thrown.map((row) => [row['Match id'], row['Thrown as'], row['Throw']].join()).sort(),
    );
  }

  const before = { ...topic, DATABASE_URL: await testPostgresUrl() };
  const old = await machine.start('serve --no-portal', before);
  const { id: leagueId, slug, organizer } = await foundLeague(old.url, []);
  await organizer.mutate('matchImport', { leagueId, text: inaugural });
  await machine.output(['backup', 'early'], before);
  await caughtUp(old);
  restart('first');
  await sendAgain(await kcat(topic));
  await organizer.mutate('matchImport', { leagueId, text: palisades });
  await caughtUp(old);
  await expectTheTableOf(organizer);
  const abandoned = await kcat(topic);
  await old.service.stop();

  const after = { ...topic, DATABASE_URL: await testPostgresUrl(), KAFKA_GROUP: `${topic.KAFKA_TOPIC}.new` };
  await machine.output(['restore', 'early'], after);
  const restored = await machine.start('serve --no-portal', after);
  await caughtUp(restored);
  await sendAgain(abandoned);
  restart('second');
  const client = new Client(restored.url, organizer.token);
  await client.mutate('matchImport', { leagueId, text: superfly });
  await caughtUp(restored);
  await expectTheTableOf(client);
});
