// Connections that go silent without closing, as when a firewall forgets them or a machine hangs.
import type { FullSite } from './full-site';
import type { Fault } from './scene';

export const silenceDatabase: Fault<FullSite> = async ({ site }) => {
  const { apis, workers } = site.parts;
  const services = [...apis, ...workers].map(({ service }) => service);
  const named = site.expectInLog(services, /PostgreSQL does not answer/);
  site.databaseLink.silence();
  const since = Date.now();
  await named();
  site.ledger.downtimes.push({ since, until: Date.now() });
  site.databaseLink.restore();
};

export const silenceBrokers: Fault<FullSite> = async ({ site }) => {
  const services = site.parts.workers.map(({ service }) => service);
  const named = site.expectInLog(services, /Kafka is failing/);
  for (const broker of site.cluster.brokers) broker.freeze();
  await named();
  for (const broker of site.cluster.brokers) broker.thaw();
};
