// One broker with all that a shared cluster may have: its own compression, ACLs, a dead disk and a bad network.
import { execFileSync } from 'node:child_process';
import { existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from '@throwdown/database';
import { KafkaBridge } from '@throwdown/kafka';
import { freePort, locate, privateKafka, scratchFolder, SilentProxy } from '@throwdown/stack';
import { TestSite, until } from '@throwdown/test-site';
import kafkajs, { type Admin } from 'kafkajs';
import { pino } from 'pino';

const { AclOperationTypes, AclPermissionTypes, AclResourceTypes, ConfigResourceTypes, ResourcePatternTypes } =
  kafkajs;
const scratch = scratchFolder();
const bridges: KafkaBridge[] = [];
let kafka: Awaited<ReturnType<typeof privateKafka>>;
let proxy: SilentProxy;
let admin: Admin;
let site: TestSite;

beforeAll(async () => {
  const farPort = await freePort();
  const disks = ['one', 'two'].map((name) => join(scratch.path, name));
  proxy = await SilentProxy.before(farPort);
  kafka = await privateKafka(scratch.path, 1, {
    listeners: [`FAR://127.0.0.1:${farPort}`],
    advertised: [`FAR://127.0.0.1:${proxy.port}`],
    properties: {
      'listener.security.protocol.map': 'CLIENT:PLAINTEXT,CONTROLLER:PLAINTEXT,FAR:PLAINTEXT',
      'compression.type': 'lz4',
      'authorizer.class.name': 'org.apache.kafka.metadata.authorizer.StandardAuthorizer',
      'allow.everyone.if.no.acl.found': 'true',
      'metadata.log.dir': join(scratch.path, 'metadata'),
      'log.dirs': disks.join(),
      'replica.high.watermark.checkpoint.interval.ms': '500',
    },
  });
  [site] = await Promise.all([TestSite.start(), kafka.services[0].start()]);
  admin = new kafkajs.Kafka({ brokers: [kafka.brokers], logLevel: kafkajs.logLevel.NOTHING }).admin();
  await admin.connect();

  // Every test below runs beside somebody else's topic that has lost its disk, and so its leader.
  await create('theirs');
  const disk = await until(() => disks.find((each) => existsSync(join(each, 'theirs-0'))));
  renameSync(disk, `${disk}.dead`);
  await until(() => /leader -1/.test(kcat('-L', '-t', 'theirs')));
});
afterEach(() => Promise.all(bridges.splice(0).map((bridge) => bridge.stop())));
afterAll(async () => {
  await Promise.all([admin?.disconnect(), site?.stop()]);
  await Promise.all([kafka?.services[0].kill(), proxy?.close()]);
  scratch.remove();
});

function kcat(...args: string[]): string {
  return execFileSync(locate('kcat'), ['-b', kafka.brokers, ...args], {
    encoding: 'utf8',
    input: 'not ours '.repeat(200),
  });
}

async function create(topic: string): Promise<void> {
  await admin.createTopics({ topics: [{ topic, numPartitions: 1 }], waitForLeaders: false });
  await until(() => /leader 0/.test(kcat('-L', '-t', topic)));
}

function bridgeTo(KAFKA_TOPIC: string, broker = kafka.brokers) {
  const { db, log, signals, settings } = site.platform;
  const lines: { msg: string; reason?: string; count?: number; direction?: string }[] = [];
  const logger = pino({}, { write: (line) => lines.push(JSON.parse(line)) });
  const leagues = new Set<string>();
  const own = { ...settings, KAFKA_BROKERS: [broker], KAFKA_TOPIC, KAFKA_PARTITIONS: 1 };
  const deliver = async (leagueId: string) => void leagues.add(leagueId);
  return KafkaBridge.start({ db, log, signals, logger, settings: own }, deliver).then((bridge) => {
    bridges.push(bridge);
    return {
      bridge,
      lines,
      failure: () => until(() => lines.find(({ msg }) => msg.startsWith('Kafka is failing'))?.reason),
      async carriesAnEvent() {
        const { id } = await site.league();
        await until(() => leagues.has(id));
      },
    };
  });
}

function rule(resourceName: string, operation: number, permissionType: number) {
  const resource = {
    resourceType: AclResourceTypes.TOPIC,
    resourcePatternType: ResourcePatternTypes.LITERAL,
  };
  return { ...resource, resourceName, operation, permissionType, principal: 'User:*', host: '*' };
}

test("our topic is made and used beside one that has no leader, and does not take the broker's compression", async () => {
  const { carriesAnEvent } = await bridgeTo('ours');
  await carriesAnEvent();
  const { resources } = await admin.describeConfigs({
    resources: [{ type: ConfigResourceTypes.TOPIC, name: 'ours', configNames: ['compression.type'] }],
    includeSynonyms: false,
  });
  expect(resources[0].configEntries).toMatchObject([{ configValue: 'producer' }]);
});

test('foreign messages in any compression stop nothing', async () => {
  const { carriesAnEvent, lines } = await bridgeTo('ours');
  for (const codec of ['snappy', 'lz4', 'zstd', 'gzip']) kcat('-P', '-t', 'ours', '-z', codec);
  await carriesAnEvent();
  expect(lines.reduce((sum, { count = 0 }) => sum + count, 0)).toBe(4);
});

test('a topic from before, which the broker keeps in lz4, is read', async () => {
  await create('older');
  await (await bridgeTo('older')).carriesAnEvent();
});

test('a consumer that joins and crashes over and over is an outage, until it reads again', async () => {
  await create('unreadable');
  const denial = rule('unreadable', AclOperationTypes.READ, AclPermissionTypes.DENY);
  await admin.createAcls({
    acl: [rule('unreadable', AclOperationTypes.ALL, AclPermissionTypes.ALLOW), denial],
  });
  const { bridge, lines, failure, carriesAnEvent } = await bridgeTo('unreadable');
  expect(await failure()).toContain('Allow this user Describe, Read and Write on KAFKA_TOPIC');
  expect(lines.map(({ msg }) => msg)).toContain('Reading from Kafka');
  expect(bridge.down).toBe(true);

  await admin.deleteAcls({ filters: [denial] });
  await carriesAnEvent();
  await until(() => !bridge.down);
  expect(lines.at(-1).msg).toBe('Kafka is back');
});

test('a refusal to create the topic is explained, and the relay keeps its place', async () => {
  const places = () =>
    site.db.query(sql`select league_id, position from relay_checkpoints where position > 0 order by 1`);
  await site.db.query(sql`insert into relay_checkpoints values ('a league', ${site.platform.log.epoch}, 7)`);
  const before = await places();
  await create('club_events');
  const { failure } = await bridgeTo('club.events');
  expect(await failure()).toMatch(/^Creating the topic was refused: .* Choose another KAFKA_TOPIC/);
  expect(await places()).toEqual(before);
});

test('connections that go silent are given up, named in the log and made again', async () => {
  const { bridge, lines, failure, carriesAnEvent } = await bridgeTo('far', `127.0.0.1:${proxy.port}`);
  await carriesAnEvent();
  proxy.silence();
  proxy.restore();
  const carried = carriesAnEvent();
  expect(await failure()).toBe(`The broker at 127.0.0.1:${proxy.port} has not answered for 15 seconds.`);
  await carried;
  await until(() => !bridge.down);
  const back = lines.filter(({ msg }) => msg === 'Kafka is back').map(({ direction }) => direction);
  expect(back.sort()).toEqual(['receive', 'send']);
});
