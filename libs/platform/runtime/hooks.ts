/** A point at which one feature lets others step in. The feature that calls it defines it. */
export class Hook<Listener> {
  /** An entry for the `listeners` of a feature that steps in. */
  on(listener: Listener): Listening {
    return { hook: this, listener };
  }

  /** The listeners of a site's features, in the order of those features. */
  listeners({ features }: { features: readonly { listeners?: readonly Listening[] }[] }): Listener[] {
    return features.flatMap(({ listeners = [] }) =>
      listeners.flatMap(({ hook, listener }) => (hook === this ? [listener as Listener] : [])),
    );
  }
}

export interface Listening {
  readonly hook: object;
  readonly listener: unknown;
}
