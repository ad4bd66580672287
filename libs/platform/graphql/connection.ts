import { badInput } from './errors';

export const MAX_PAGE_SIZE = 1000;
export const DEFAULT_PAGE_SIZE = 50;

export interface PageArgs {
  readonly first?: number | null;
  readonly after?: string | null;
}

/** A row's place in its list's order. A cursor is made from it, so it stays good while rows come and go. */
export type SortKey = readonly (string | number)[];

export interface Page<Key extends SortKey = SortKey> {
  /** How many rows to fetch: one more than was asked for, to learn whether there is a next page. */
  readonly limit: number;
  readonly after: Key | null;
}

export interface Connection<Node> {
  readonly nodes: readonly Node[];
  readonly edges: () => readonly { cursor: string; node: Node }[];
  readonly pageInfo: {
    hasNextPage: boolean;
    hasPreviousPage: boolean;
    startCursor: string | null;
    endCursor: string | null;
  };
  readonly totalCount: number | (() => Promise<number>);
}

type KeyOf<Shape extends readonly ('string' | 'number')[]> = {
  readonly [Index in keyof Shape]: Shape[Index] extends 'string' ? string : number;
};

function decodeCursor(cursor: string): unknown {
  try {
    return JSON.parse(Buffer.from(cursor, 'base64url').toString());
  } catch {
    return null;
  }
}

/** Checks a connection's arguments. `shape` gives the types of the sort key's parts. */
export function readPage<const Shape extends readonly ('string' | 'number')[]>(
  { first, after }: PageArgs,
  ...shape: Shape
): Page<KeyOf<Shape> & SortKey> {
  const size = first ?? DEFAULT_PAGE_SIZE;
  if (size < 0 || size > MAX_PAGE_SIZE)
    throw badInput(`first must be from 0 to ${MAX_PAGE_SIZE}. Use after to get more.`);
  if (after == null) return { limit: size + 1, after: null };
  const key = decodeCursor(after);
  if (
    !Array.isArray(key) ||
    key.length !== shape.length ||
    shape.some((type, index) => typeof key[index] !== type)
  ) {
    throw badInput('after is not a cursor of this list.');
  }
  return { limit: size + 1, after: key as unknown as KeyOf<Shape> & SortKey };
}

/** Makes a connection from up to `page.limit` rows that follow `page.after`. */
export function toConnection<Node>(
  rows: readonly Node[],
  page: Page,
  keyOf: (node: Node) => SortKey,
  totalCount: Connection<Node>['totalCount'],
): Connection<Node> {
  const cursorOf = (node: Node): string => Buffer.from(JSON.stringify(keyOf(node))).toString('base64url');
  return connectionBy(rows, page, cursorOf, totalCount);
}

/** Like `toConnection`, for a list whose items have cursors of their own. */
export function connectionBy<Node>(
  rows: readonly Node[],
  page: Page,
  cursorOf: (node: Node) => string,
  totalCount: Connection<Node>['totalCount'],
): Connection<Node> {
  const nodes = rows.slice(0, page.limit - 1);
  const [startCursor = null, endCursor = null] = [...nodes.slice(0, 1), ...nodes.slice(-1)].map(cursorOf);
  return {
    nodes,
    edges: () => nodes.map((node) => ({ cursor: cursorOf(node), node })),
    pageInfo: {
      hasNextPage: rows.length > nodes.length,
      hasPreviousPage: page.after !== null,
      startCursor,
      endCursor,
    },
    totalCount,
  };
}

/** The same page, with each item turned into another. */
export function mapPage<From, To>(page: Connection<From>, change: (node: From) => To): Connection<To> {
  const nodes = page.nodes.map((node) => change(node));
  return {
    ...page,
    nodes,
    edges: () => page.edges().map(({ cursor }, at) => ({ cursor, node: nodes[at] as To })),
  };
}

function follows(key: SortKey, after: SortKey): boolean {
  const index = key.findIndex((part, at) => part !== after[at]);
  return index >= 0 && (key[index] as string | number) > (after[index] as string | number);
}

/** Pages a list that is already in memory, in ascending order of `keyOf`. */
export function pageOf<Node>(
  all: readonly Node[],
  page: Page,
  keyOf: (node: Node) => SortKey,
): Connection<Node> {
  const { after } = page;
  const start = after ? all.findIndex((node) => follows(keyOf(node), after)) : 0;
  return toConnection(start < 0 ? [] : all.slice(start, start + page.limit), page, keyOf, all.length);
}
