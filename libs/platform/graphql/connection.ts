import { badInput } from './errors';

export const MAX_PAGE_SIZE = 1000;
export const DEFAULT_PAGE_SIZE = 50;

export interface PageArgs {
  readonly first?: number | null;
  readonly after?: string | null;
}

/** The arguments of a field that is `@bothWays`. */
export interface BothWaysArgs extends PageArgs {
  readonly last?: number | null;
  readonly before?: string | null;
}

/** A row's place in its list's order. A cursor is made from it, so it stays good while rows come and go. */
export type SortKey = readonly (string | number)[];

export interface Page<Key extends SortKey = SortKey> {
  /** How many rows to fetch: one more than was asked for, to learn whether there is a next page. */
  readonly limit: number;
  readonly after: Key | null;
  /** The rows are to be fetched from the list's end towards its start, so `after` is the cursor to go back from. */
  readonly backwards?: true;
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

/** Checks a connection's size and direction. It leaves the cursor as it came. */
export function readExtent({
  first,
  after,
  last,
  before,
}: BothWaysArgs): Omit<Page, 'after'> & { readonly cursor: string | null } {
  const backwards = last != null || before != null;
  // `first` has a default, so only another value shows that it was given.
  if (backwards && (after != null || (first ?? DEFAULT_PAGE_SIZE) !== DEFAULT_PAGE_SIZE))
    throw badInput('Page one way at a time: with first and after, or with last and before.');
  const size = last ?? first ?? DEFAULT_PAGE_SIZE;
  if (size < 0 || size > MAX_PAGE_SIZE) {
    const [sized, going] = backwards ? ['last', 'before'] : ['first', 'after'];
    throw badInput(`${sized} must be from 0 to ${MAX_PAGE_SIZE}. Use ${going} to get more.`);
  }
  return { limit: size + 1, cursor: before ?? after ?? null, ...(backwards && { backwards }) };
}

/** Checks a connection's arguments. `shape` gives the types of the sort key's parts. */
export function readPage<const Shape extends readonly ('string' | 'number')[]>(
  args: BothWaysArgs,
  ...shape: Shape
): Page<KeyOf<Shape> & SortKey> {
  const { cursor, ...extent } = readExtent(args);
  if (cursor === null) return { ...extent, after: null };
  const key = decodeCursor(cursor);
  if (
    !Array.isArray(key) ||
    key.length !== shape.length ||
    shape.some((type, index) => typeof key[index] !== type)
  ) {
    throw badInput(`${extent.backwards ? 'before' : 'after'} is not a cursor of this list.`);
  }
  return { ...extent, after: key as unknown as KeyOf<Shape> & SortKey };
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
  if (page.backwards) nodes.reverse();
  const [hasMore, hasCursor] = [rows.length > nodes.length, page.after !== null];
  const [startCursor = null, endCursor = null] = [...nodes.slice(0, 1), ...nodes.slice(-1)].map(cursorOf);
  return {
    nodes,
    edges: () => nodes.map((node) => ({ cursor: cursorOf(node), node })),
    pageInfo: {
      hasNextPage: page.backwards ? hasCursor : hasMore,
      hasPreviousPage: page.backwards ? hasMore : hasCursor,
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

/** The order in which `pageOf` needs a list. */
export function sortedBy<Node>(all: readonly Node[], keyOf: (node: Node) => SortKey): Node[] {
  return all.toSorted((a, b) => Number(follows(keyOf(a), keyOf(b))) - Number(follows(keyOf(b), keyOf(a))));
}

/** Pages a list that is already in memory, in ascending order of `keyOf`. */
export function pageOf<Node>(
  all: readonly Node[],
  page: Page,
  keyOf: (node: Node) => SortKey,
): Connection<Node> {
  const { after } = page;
  const rows = page.backwards ? all.toReversed() : all;
  const isPast = (key: SortKey): boolean =>
    !after || (page.backwards ? follows(after, key) : follows(key, after));
  const start = rows.findIndex((node) => isPast(keyOf(node)));
  return toConnection(start < 0 ? [] : rows.slice(start, start + page.limit), page, keyOf, all.length);
}
