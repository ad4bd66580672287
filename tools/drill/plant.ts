import { cpSync, lstatSync, rmSync } from 'node:fs';
import type { Play } from './play';
import type { Site } from './site';

/**
 * Does what a disk does that only pretends to sync: a throw is acknowledged, and after a kill the data is as it was
 * before. The log that is left is flawless, so only the drill's own record can tell.
 */
export async function plantLostThrow(site: Site, { clubs: [club] }: Play): Promise<void> {
  const { machine, apis, settings } = site.parts;
  const [folder, earlier] = [settings['DATA_DIR'], machine.path()];
  const player = club?.members[0];
  if (!folder || !club || !player)
    throw new Error('A lost throw is planted in an embedded site with players.');

  await site.kill([apis[0].service], async () =>
    cpSync(folder, earlier, { recursive: true, filter: (path) => !lstatSync(path).isSocket() }),
  );
  await club.throw(player, await club.startMatch('CLASSIC_RPS', club.members.slice(0, 2)), 1, 'ROCK');
  await site.kill([apis[0].service], async () => {
    rmSync(folder, { recursive: true });
    cpSync(earlier, folder, { recursive: true });
  });
}
