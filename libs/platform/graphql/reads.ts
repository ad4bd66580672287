// Every read that a query, subscription or download makes comes through here, and is held to what its reader may see.
import { type Belonging, HIDDEN, type MayRead, shownTo } from '@throwdown/access';
import type { Lookup, Platform, QueryType } from '@throwdown/runtime';
import DataLoader from 'dataloader';
import { Batching, keyText } from './batching';
import { badInput, NotFound } from './errors';
import { hasBrokenText } from './text';

export interface Reads {
  query<In, Output>(type: QueryType<In, Output>, input: NoInfer<In>): Promise<Output>;
  /**
   * Asks a lookup for one key. All that a request asks of it at once go as one query. Keys are compared as JSON.
   * Other requests may be given the same value, so never change it.
   */
  load<Key, Value>(type: Lookup<Key, Value>, key: NoInfer<Key>): Promise<Value>;
  /** Like `load`, where finding nothing is an error: "There is no such <what>." */
  require<Key, Value>(
    type: Lookup<Key, Value>,
    key: NoInfer<Key>,
    what?: string,
  ): Promise<NonNullable<Value>>;
}

const brokenText = (): Error => badInput('Text cannot hold a NUL or a broken character.');

export const noSuchLeague = (): Error => new NotFound('There is no such league.');

/** Gives each reader their reads. What they load is kept, so a reader who needs fresh answers is given new ones. */
export function readsMaker(platform: Platform): (mayRead: MayRead) => Reads {
  // Readers share their lookups, and each one's answers are filtered afterwards.
  const batchings = new Map<unknown, Batching<unknown, unknown>>();
  function lookUp<Key>(type: Lookup<Key, unknown>, keys: readonly Key[]): Promise<readonly unknown[]> {
    const batching = batchings.get(type) ?? new Batching((all) => platform.query(type, all as Key[]));
    batchings.set(type, batching);
    return batching.ask(keys);
  }

  return (mayRead) => {
    const loaders = new Map<unknown, DataLoader<unknown, unknown, string>>();

    async function shown(
      belongs: object,
      keys: readonly unknown[],
      answers: readonly unknown[],
    ): Promise<unknown[]> {
      const all = await shownTo(mayRead, belongs as Belonging<unknown, unknown>, keys, answers);
      return all.map((answer) => (answer === HIDDEN ? noSuchLeague() : answer));
    }

    function load<Key, Value>(type: Lookup<Key, Value>, key: Key): Promise<Value> {
      if (hasBrokenText(key)) return Promise.reject(brokenText());
      let loader = loaders.get(type);
      if (!loader) {
        loader = new DataLoader(
          async (keys) => shown(type.eachBelongs, keys, await lookUp(type, keys as Key[])),
          { cacheKeyFn: keyText },
        );
        loaders.set(type, loader);
      }
      return loader.load(key) as Promise<Value>;
    }

    return {
      load,
      async require(type, key, what = 'thing') {
        const value = hasBrokenText(key) ? null : await load(type, key);
        if (value == null) throw new NotFound(`There is no such ${what}.`);
        return value;
      },
      async query<In, Output>(type: QueryType<In, Output>, input: In) {
        if (hasBrokenText(input)) throw brokenText();
        const [answer] = await shown(type.belongs, [input], [await platform.query(type, input)]);
        if (answer instanceof NotFound) throw answer;
        return answer as Output;
      },
    };
  };
}
