// `node` reads through the same lookups as every other field, so it hides whatever they hide.
import type { Place, Role } from '@throwdown/access';
import type { Lookup } from '@throwdown/runtime';
import { MAX_PAGE_SIZE } from '../connection';
import type { Context } from '../context';
import { badInput } from '../errors';
import type { Maybe } from './shapes';

/** Is given what `partId` was. The keys are the client's to send, so they may be anything. */
export type Finder<Model> = (
  keys: readonly string[],
  context: Context,
  asOf: number | undefined,
) => Promise<Maybe<Model>>;

export interface NodeType {
  readonly name: string;
  readonly find: Finder<object> | undefined;
  readonly load: Lookup<string, object | null> | undefined;
  readonly role: Role | undefined;
  readonly idOf: ((model: object, args: object, context: Context) => unknown) | undefined;
}

const PART_ID = /^(\w+):([\w:-]+)(?:@(-?\d{1,15}))?$/;

/**
 * The id of something that is part of another, such as a seat. A row of a past table has its time in its id, or a
 * client's cache would write it over today's.
 */
export function partId(type: string, keys: readonly (string | number)[], asOf?: Maybe<number>): string {
  return [type, ...keys].join(':') + (asOf == null ? '' : `@${asOf}`);
}

/** Whether finding it takes a table to be worked out on the spot. */
export function isOfThePast(id: unknown): boolean {
  return typeof id === 'string' && id.includes('@');
}

export class Nodes {
  private readonly typeNames = new WeakMap<object, string>();

  constructor(private readonly types: readonly NodeType[]) {
    const lost = types.find(({ find, load }) => !find && !load);
    if (lost) throw new Error(`${lost.name} is a Node, and has neither __load nor __find.`);
  }

  readonly resolveType = (model: object): string | undefined => this.typeNames.get(model);

  async one(id: string, context: Context): Promise<object | null> {
    const [, name, keys = '', asOf] = PART_ID.exec(id) ?? [];
    const found = await Promise.all(
      this.types.map(async (type) => {
        if (!type.find) return name || !type.load ? null : context.load(type.load, id);
        if (type.name !== name) return null;
        const model = await type.find(keys.split(':'), context, asOf ? Number(asOf) : undefined);
        // Only the spelling that was given out finds it.
        return model && type.idOf?.(model, {}, context) === id ? model : null;
      }),
    );
    for (const [index, { name, role }] of this.types.entries()) {
      const model = found[index];
      if (model && (!role || (await context.holds(role, model as Place))))
        return (this.typeNames.set(model, name), model);
    }
    return null;
  }

  many(ids: readonly string[], context: Context): Promise<object | null>[] {
    if (ids.length > MAX_PAGE_SIZE) throw badInput(`nodes takes up to ${MAX_PAGE_SIZE} ids.`);
    return ids.map((id) => this.one(id, context));
  }
}
