import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { inCheckout } from './checkout';
import { freePort } from './ports';
import { locate } from './prerequisites';
import { Service } from './service';

const run = promisify(execFile);
const CLUSTER_ID = 'dGhyb3dkb3duLWthZmthIQ';

export interface PrivateKafka {
  /** The value for KAFKA_BROKERS. */
  readonly brokers: string;
  /** The brokers, by node id. Start them together: none is ready until most are up. */
  readonly services: readonly Service[];
}

export interface KafkaOptions {
  readonly properties?: Readonly<Record<string, string>>;
  /** For a single broker, listeners beside the plain one. */
  readonly listeners?: readonly string[];
  /** Where clients are told to find those listeners, if that is elsewhere. */
  readonly advertised?: readonly string[];
  readonly formatArgs?: readonly string[];
}

/** Prepares a Kafka cluster on loopback, kept in `folder`. It is not started. */
export async function privateKafka(
  folder: string,
  size: 1 | 3 = 1,
  { properties, listeners = [], advertised = listeners, formatArgs = [] }: KafkaOptions = {},
): Promise<PrivateKafka> {
  const java = locate('java');
  const jvm = [
    ...['-Xmx512m', '-XX:+UseSerialGC', '-XX:TieredStopAtLevel=1'],
    `-Dlog4j2.configurationFile=${inCheckout('infra/kafka/log4j2.properties')}`,
    ...['-cp', join(await fetchJars(), '*')],
  ];
  const address = async (): Promise<string> => `127.0.0.1:${await freePort()}`;
  const nodes = await Promise.all(
    Array.from({ length: size }, async (_, id) => ({
      id,
      broker: await address(),
      controller: await address(),
    })),
  );
  const voters = nodes.map(({ id, controller }) => `${id}@${controller}`).join();

  const services = nodes.map(async ({ id, broker, controller }) => {
    const home = join(folder, `kafka-${id}`);
    const file = writeProperties(home, {
      'node.id': id,
      'log.dirs': join(home, 'data'),
      listeners: [`CLIENT://${broker}`, `CONTROLLER://${controller}`, ...listeners].join(),
      'advertised.listeners': [`CLIENT://${broker}`, ...advertised].join(),
      'controller.quorum.voters': voters,
      'default.replication.factor': size,
      'offsets.topic.replication.factor': size,
      'min.insync.replicas': size === 1 ? 1 : 2,
      ...properties,
    });
    if (!fs.existsSync(join(home, 'data/meta.properties'))) {
      await run(java, [
        ...jvm,
        'kafka.tools.StorageTool',
        'format',
        '-t',
        CLUSTER_ID,
        '-c',
        file,
        ...formatArgs,
      ]);
    }
    return new Service({
      name: size === 1 ? 'Kafka' : `Kafka broker ${id}`,
      command: [java, ...jvm, 'kafka.Kafka', file],
      logFile: `${home}.log`,
      ready: /Kafka Server started/,
    });
  });
  return { brokers: nodes.map(({ broker }) => broker).join(), services: await Promise.all(services) };
}

function writeProperties(home: string, own: Readonly<Record<string, string | number>>): string {
  const common = fs.readFileSync(inCheckout('infra/kafka/broker.properties'), 'utf8');
  const lines = Object.entries(own).map(([name, value]) => `${name}=${escapeProperty(String(value))}\n`);
  const file = join(home, 'broker.properties');
  fs.mkdirSync(home, { recursive: true });
  fs.writeFileSync(file, common + lines.join(''));
  return file;
}

/** Java reads a properties file as Latin-1, and a path may hold anything. */
function escapeProperty(value: string): string {
  return value.replace(/[^ -[\]-~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** The folder of the broker's jars, which Maven fetches once for each version of the pom. */
async function fetchJars(): Promise<string> {
  const pom = inCheckout('infra/kafka/pom.xml');
  const version = createHash('sha256').update(fs.readFileSync(pom)).digest('hex').slice(0, 12);
  const jars = inCheckout(`.cache/kafka-${version}`);
  if (fs.existsSync(jars)) return jars;

  const maven = locate('maven');
  console.error("Fetching Apache Kafka's jars with Maven (once)...");
  fs.mkdirSync(dirname(jars), { recursive: true });
  const partial = fs.mkdtempSync(`${jars}-partial-`);
  try {
    await run(maven, ['-B', '-q', '-f', pom, 'dependency:copy-dependencies', `-DoutputDirectory=${partial}`]);
    if (!fs.existsSync(jars)) fs.renameSync(partial, jars);
  } catch (cause) {
    const [reason] = (cause as { stdout?: string }).stdout?.split('\n') ?? [String(cause)];
    throw new Error(`Maven could not fetch Kafka's jars: ${reason}`, { cause });
  } finally {
    fs.rmSync(partial, { recursive: true, force: true });
  }
  return jars;
}
