// TLS and SASL as hosted services ask for them, against a real PostgreSQL and a real broker.
import { chownSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import type { Environment } from '@throwdown/settings';
import {
  caughtUp,
  freePort,
  Machine,
  metric,
  privateKafka,
  privatePostgres,
  type Process,
  selfSigned,
  type Service,
} from '@throwdown/stack';
import { testPostgresUrl } from '@throwdown/test-database';
import { foundLeague, until } from '@throwdown/testing';

const machine = new Machine();
const servers: Service[] = [];

const certify = (name: string) => selfSigned(machine.path(''), name);

const stranger = certify('stranger');

afterAll(async () => {
  await machine.killAll();
  await Promise.all(servers.map((server) => server.stop()));
  await machine.dispose();
});

describe('a PostgreSQL that takes only TLS', () => {
  const { cert, key } = certify('postgres');
  let url: string;

  beforeAll(async () => {
    const rules = machine.path('pg_hba.conf');
    writeFileSync(rules, 'hostssl all all 127.0.0.1/32 scram-sha-256\n');
    const settings = { ssl: 'on', ssl_cert_file: cert, ssl_key_file: key, hba_file: rules };
    const postgres = await privatePostgres(machine.path(''), settings);
    const { uid, gid } = statSync(machine.path('postgres'));
    chownSync(key, uid, gid);
    servers.push(postgres.service);
    await postgres.service.start();
    url = postgres.url;
  });

  test('is used once its certificate checks out', async () => {
    const api = await machine.start('api', {
      DATABASE_URL: `${url}?sslmode=verify-full&sslrootcert=${cert}`,
    });
    expect((await foundLeague(api.url, [])).id).toBeTruthy();
    await api.service.stop();
  });

  test.each([
    ['with no TLS', '', /no encryption/],
    [
      "with another's certificate",
      `?sslmode=verify-full&sslrootcert=${stranger.cert}`,
      /self-signed certificate/,
    ],
    [
      'with a missing certificate file',
      `?sslmode=verify-full&sslrootcert=${machine.path('none')}`,
      /no such file/,
    ],
  ])('is not used %s, and one line says why', async (_, query, reason) => {
    const { status, stderr } = await machine.run(['api'], { DATABASE_URL: url + query, PORT: '0' });
    expect(status).toBe(1);
    expect(stderr).toMatch(/^throwdown: PostgreSQL at DATABASE_URL cannot be used: .*\n$/);
    expect(stderr).toMatch(reason);
    expect(stderr).not.toContain(new URL(url).password);
  });
});

describe('a Kafka that asks who is calling', () => {
  const [broker, client] = [certify('kafka'), certify('client')];
  const PASSWORD = 'a-broker-password';
  let brokers: readonly Service[];
  let sasl: Environment;
  let mutual: Environment;

  beforeAll(async () => {
    const [saslAt, mutualAt] = [`127.0.0.1:${await freePort()}`, `127.0.0.1:${await freePort()}`];
    const keystore = machine.path('keystore.pem');
    writeFileSync(keystore, readFileSync(broker.key, 'utf8') + readFileSync(broker.cert, 'utf8'));
    const jaas = (mechanism: string): string => `listener.name.sasl.${mechanism}.sasl.jaas.config`;
    const scram = 'org.apache.kafka.common.security.scram.ScramLoginModule required;';
    const { services } = await privateKafka(machine.path(''), 1, {
      listeners: [`SASL://${saslAt}`, `MUTUAL://${mutualAt}`],
      formatArgs: [256, 512].flatMap((bits) => [
        '--add-scram',
        `SCRAM-SHA-${bits}=[name=site,password=${PASSWORD}]`,
      ]),
      properties: {
        'listener.security.protocol.map': 'CLIENT:PLAINTEXT,CONTROLLER:PLAINTEXT,SASL:SASL_SSL,MUTUAL:SSL',
        'ssl.keystore.type': 'PEM',
        'ssl.keystore.location': keystore,
        'ssl.truststore.type': 'PEM',
        'ssl.truststore.location': client.cert,
        'listener.name.mutual.ssl.client.auth': 'required',
        'sasl.enabled.mechanisms': 'PLAIN,SCRAM-SHA-256,SCRAM-SHA-512',
        [jaas('plain')]:
          `org.apache.kafka.common.security.plain.PlainLoginModule required user_site="${PASSWORD}";`,
        [jaas('scram-sha-256')]: scram,
        [jaas('scram-sha-512')]: scram,
      },
    });
    brokers = services;
    servers.push(...services);
    await Promise.all(services.map((service) => service.start()));
    const tls = { KAFKA_TLS: 'on', KAFKA_CA_FILE: broker.cert };
    sasl = {
      ...tls,
      KAFKA_BROKERS: saslAt,
      KAFKA_SASL: 'plain',
      KAFKA_USERNAME: 'site',
      KAFKA_PASSWORD: PASSWORD,
    };
    mutual = { ...tls, KAFKA_BROKERS: mutualAt, KAFKA_CERT_FILE: client.cert, KAFKA_KEY_FILE: client.key };
  });

  afterEach(() => machine.killAll());

  async function siteWithLeague(settings: Environment): Promise<Process> {
    const DATABASE_URL = await testPostgresUrl();
    const KAFKA_TOPIC = new URL(DATABASE_URL).pathname.slice(1);
    const site = await machine.start('serve --no-portal', {
      ...settings,
      DATABASE_URL,
      KAFKA_TOPIC,
      LOG_LEVEL: 'debug',
    });
    await foundLeague(site.url, []);
    return site;
  }

  test.each<[string, () => Environment]>([
    ['PLAIN', () => sasl],
    ['SCRAM-SHA-256', () => ({ ...sasl, KAFKA_SASL: 'scram-sha-256' })],
    ['SCRAM-SHA-512', () => ({ ...sasl, KAFKA_SASL: 'scram-sha-512' })],
    ['a client certificate', () => mutual],
  ])('carries events there and back with %s', async (_, settings) => {
    const site = await siteWithLeague(settings());
    await until(() => metric(site, 'throwdown_kafka_received_events_total'));
    expect(site.service.output()).not.toContain(PASSWORD);
  });

  test.each<[string, () => Environment, RegExp]>([
    ['a wrong password', () => ({ ...sasl, KAFKA_PASSWORD: 'wrong' }), /Invalid username or password/],
    ["another's certificate", () => ({ ...sasl, KAFKA_CA_FILE: stranger.cert }), /self-signed certificate/],
  ])('is reported down with %s, while the site carries on from the log', async (_, settings, reason) => {
    const site = await siteWithLeague(settings());
    expect(await until(() => /"level":"error".*Kafka is failing/.exec(site.service.output())?.[0])).toMatch(
      reason,
    );
    await until(async () => (await metric(site, 'throwdown_consumer_lag_events')) === 0);
    expect(await metric(site, 'throwdown_kafka_up')).toBe(0);
    expect(await metric(site, 'throwdown_kafka_received_events_total')).toBe(0);
  });

  test('gets what it missed when it comes back from kill -9', async () => {
    const site = await siteWithLeague(sasl);
    const received = await until(() => metric(site, 'throwdown_kafka_received_events_total'));
    await Promise.all(brokers.map((each) => each.kill()));
    await foundLeague(site.url, []);
    await until(async () => (await metric(site, 'throwdown_consumer_lag_events')) === 0);
    // It is NaN when the database is slow to answer.
    await until(async () => (await metric(site, 'throwdown_kafka_unsent_events')) > 0);

    await Promise.all(brokers.map((each) => each.start()));
    await caughtUp(site);
    await until(async () => (await metric(site, 'throwdown_kafka_received_events_total')) > received);
  });
});
