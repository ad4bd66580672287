// `npm run release`: records what this version stores and offers, for releases.spec.ts to hold later ones to.
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { backUp } from '@throwdown/backup';
import { TestSite } from '@throwdown/test-site';
import { questionsAbout } from './questions';
import { Release } from './release';
import { playSampleSite } from './sample-site';
import { surface } from './surface';

const release = new Release(JSON.parse(readFileSync('package.json', 'utf8')).version);
if (existsSync(release.folder)) {
  console.error(`${release.version} is recorded already. Raise the version in package.json first.`);
  process.exit(1);
}

const site = await TestSite.start();
try {
  const sample = await playSampleSite(site);
  const answers = [];
  for (const query of sample.slugs.flatMap(questionsAbout))
    answers.push({ query, data: await site.visitor.query(query) });
  const events = sample.slugs.map(async (slug) =>
    (await fetch(`${site.url}/leagues/${slug}/events.ndjson`)).text(),
  );
  const now = new Date(site.clock.now()).toISOString();

  mkdirSync(release.folder, { recursive: true });
  release.write('events.ndjson', (await Promise.all(events)).join(''));
  release.write('answers.json', JSON.stringify({ now, sample, answers, surface: await surface(site.db) }));
  for (const schema of ['schema.graphql', 'events.schema.json'] as const)
    release.write(schema, readFileSync(schema, 'utf8'));
  await backUp(site.db, release.backupPath, site.clock.now());
  console.log(`Recorded ${release.version}. Commit tools/releases/fixtures.`);
} finally {
  await site.stop();
}
