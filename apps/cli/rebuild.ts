import { Projector } from '@throwdown/consumers';
import type { Report } from '@throwdown/control';
import { counted } from '@throwdown/kernel';
import { allLeagues } from '@throwdown/leagues';
import type { Platform } from '@throwdown/runtime';
import { StartupError } from '@throwdown/settings';

export interface RebuildChoice {
  /** All of them, if none is named. */
  readonly projections: readonly string[];
  /** A slug. Every league, if there is none. */
  readonly league?: string;
}

/** Makes read tables again from the log, a league at a time. A league that fails keeps its rows and holds up no other. */
export async function rebuild(
  platform: Platform,
  { projections, league }: RebuildChoice,
  report: Report,
): Promise<string> {
  const known = platform.projections.map(({ name }) => name);
  const unknown = projections.find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw new StartupError(`There is no projection ${unknown}. There are: ${known.join(', ')}.`);
  const names = known.filter((name) => projections.length === 0 || projections.includes(name));

  const leagues = (await allLeagues(platform.db)).filter(({ slug }) => slug === (league ?? slug));
  if (league !== undefined && leagues.length === 0) throw new StartupError(`There is no league ${league}.`);

  const heads = await platform.log.heads(leagues.map(({ id }) => id));
  const total = heads.reduce((sum, head) => sum + head, 0);
  const projector = new Projector(platform, platform.projections);
  const failures: string[] = [];
  let done = 0;
  for (const [index, { id, slug }] of leagues.entries()) {
    const head = heads[index] ?? 0;
    await projector
      .rebuild(id, names, (position) =>
        report(`Rebuilding ${slug}: ${done + Math.min(position, head)} of ${total} events`),
      )
      .catch((error: Error) => failures.push(`${slug}: ${error.message}`));
    done += head;
  }
  if (failures.length > 0) {
    throw new StartupError(
      `${counted(failures.length, 'league')} of ${leagues.length} could not be rebuilt. First, ${failures[0]}`,
    );
  }
  return `Rebuilt ${counted(names.length, 'projection')} of ${counted(leagues.length, 'league')} from ${counted(total, 'event')}.`;
}
