import type { Fault } from './scene';
import type { Site } from './site';

/** Two rounds of the matches that are on a clock. */
const FULL_MS = 6000;

/** Another program takes the last byte of the embedded site's disk, and gives it back. */
export const fillDisk: Fault<Site> = async ({ site, play }) => {
  const { disk, apis } = site.parts;
  if (!disk) throw new Error('The site is not on a disk that may be filled.');
  const named = site.expectInLog([apis[0].service], /The disk is full/);
  disk.fill();
  const since = Date.now();
  await named();
  for (const { league } of play.clubs)
    await league.organizer.query('query ($slug: String!) { league(slug: $slug) { name } }', {
      slug: league.slug,
    });
  await site.pause(FULL_MS);
  site.ledger.downtimes.push({ since, until: Date.now() });
  disk.free();
};
