import { SYSTEM } from '@throwdown/access';
import { ImportMatch } from '@throwdown/imports';
import { unwrap } from '@throwdown/kernel';
import { publishedGames } from '@throwdown/records';
import type { Platform } from '@throwdown/runtime';

export async function importPublishedGames(platform: Platform, leagueId: string): Promise<void> {
  for (const { title, credit, text } of publishedGames()) {
    unwrap(
      await platform.command(
        ImportMatch,
        { leagueId, text, title, source: credit, allowDuplicate: false, preview: false },
        SYSTEM,
      ),
    );
  }
}
