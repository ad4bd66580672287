import { type League, Players } from '@throwdown/leagues';
import { Loader } from '@throwdown/notifications';
import type { Lookup, Platform } from '@throwdown/runtime';
import { seasonPath, stagePath, type StageView } from '@throwdown/seasons';

/** Reads what one delivery speaks of. Whatever is another league's reads as missing. */
export class Reader {
  private readonly loader: Loader;

  constructor(
    readonly platform: Platform,
    readonly league: League,
  ) {
    this.loader = new Loader(platform);
  }

  async find<Value extends { readonly leagueId: string }>(
    lookup: Lookup<string, Value | null>,
    id: string | null | undefined,
  ): Promise<Value | null> {
    const found = id == null ? null : await this.loader.load(lookup, id);
    return found?.leagueId === this.league.id ? found : null;
  }

  async nameOf(playerId: string): Promise<string> {
    return (await this.find(Players, playerId))?.name ?? 'A player';
  }

  link(path: string): string {
    return this.loader.link(path);
  }

  /** A page under the league's own. */
  leagueLink(path = ''): string {
    return this.link(`/leagues/${this.league.slug}${path}`);
  }

  seasonLink(seasonId: string): string {
    return this.leagueLink(seasonPath(seasonId));
  }

  stageLink(stage: StageView): string {
    return this.leagueLink(stagePath(stage));
  }
}
