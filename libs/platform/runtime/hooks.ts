import type { Refused } from '@throwdown/kernel';

interface Site {
  readonly features: readonly { listeners?: readonly Listening[] }[];
}

/** A point at which one feature lets others step in. The feature that calls it defines it. */
export class Hook<Listener> {
  /** An entry for the `listeners` of a feature that steps in. */
  on(listener: Listener): Listening {
    return { hook: this, listener };
  }

  /** The listeners of a site's features, in the order of those features. */
  listeners({ features }: Site): Listener[] {
    return features.flatMap(({ listeners = [] }) =>
      listeners.flatMap(({ hook, listener }) => (hook === this ? [listener as Listener] : [])),
    );
  }
}

/** A hook whose listeners may refuse what is about to be done. */
export class Veto<Args extends unknown[]> extends Hook<(...args: Args) => Promise<Refused | null | void>> {
  /** Asks each in turn, until one refuses. */
  async ask(site: Site, ...args: Args): Promise<Refused | null> {
    for (const listener of this.listeners(site)) {
      const refusal = await listener(...args);
      if (refusal) return refusal;
    }
    return null;
  }
}

export interface Listening {
  readonly hook: object;
  readonly listener: unknown;
}
