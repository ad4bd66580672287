import { Players } from '@throwdown/leagues';
import type { Lookup, Platform } from '@throwdown/runtime';
import { linkTo } from '@throwdown/settings';
import DataLoader from 'dataloader';

/** Reads what a batch of notices speaks of, each thing once. */
export class Loader {
  private readonly loaders = new Map<unknown, DataLoader<string, unknown>>();

  constructor(readonly platform: Platform) {}

  load<Value>(lookup: Lookup<string, Value>, id: string): Promise<Value> {
    const loader =
      this.loaders.get(lookup) ??
      new DataLoader((ids: readonly string[]) => this.platform.query(lookup, ids));
    this.loaders.set(lookup, loader);
    return loader.load(id) as Promise<Value>;
  }

  link(path: string): string {
    return linkTo(this.platform.settings, path);
  }

  async nameOf(playerId: string): Promise<string> {
    return (await this.load(Players, playerId))?.name ?? 'A player';
  }
}
