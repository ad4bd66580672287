import { freePort, locate } from '@throwdown/stack';
import { chromium } from 'playwright-core';
import type { Finding } from '../findings';
import type { Lab } from '../lab';
import { check } from '../measure';
import { loadPeer } from '../peers/load';

interface Report {
  readonly runtimeError?: { message: string };
  readonly categories: Record<string, { score: number | null } | undefined>;
  readonly audits: {
    'network-requests': { details: { items: { resourceType: string; transferSize: number }[] } };
  };
}

interface Lighthouse {
  default(url: string, flags: { port: number }): Promise<{ lhr: Report }>;
}

/** The demo league's page, as Lighthouse sees it by default: on a slowed phone and network, with an empty cache. */
export async function* leaguePage(lab: Lab): AsyncIterable<Finding> {
  const { default: lighthouse } = await loadPeer<Lighthouse>('lighthouse');
  const { url } = await lab.start('serve --demo', await lab.newDatabase());
  const page = `${url}/leagues/demo`;
  check((await fetch(page)).ok, 'the demo league to have a page');
  const port = await freePort();
  const browser = await chromium.launch({
    executablePath: locate('chromium'),
    args: [`--remote-debugging-port=${port}`],
  });
  lab.afterwards(() => browser.close());

  const reports: Report[] = [];
  while (reports.length < lab.scaled(3)) {
    const { lhr } = await lighthouse(page, { port });
    check(!lhr.runtimeError, `Lighthouse not to fail with ${lhr.runtimeError?.message}`);
    reports.push(lhr);
  }
  const kilobytes = reports.map(({ audits }) =>
    audits['network-requests'].details.items
      .filter(({ resourceType }) => resourceType === 'Script')
      .reduce((sum, { transferSize }) => sum + transferSize / 1000, 0),
  );
  const scores = (category: string): Finding => ({
    name: `League page, Lighthouse ${category.replace('-', ' ')}`,
    unit: 'of 100',
    ours: reports.map(({ categories }) => (categories[category]?.score ?? 0) * 100),
  });
  const name = 'League page, compressed JavaScript';
  yield { name, unit: 'KB', ours: kilobytes, baseline: [200], target: { atMost: 1 } };
  yield { ...scores('accessibility'), baseline: [95], target: { atLeast: 1 } };
  yield { ...scores('best-practices'), baseline: [95], target: { atLeast: 1 } };
  yield scores('performance');
}
