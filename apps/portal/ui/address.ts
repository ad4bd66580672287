type Search = Record<string, string | string[] | undefined>;

/** What Next gives a page whose route has these dynamic segments. */
export interface RouteProps<Segment extends string = never> {
  params: Promise<Record<Segment, string>>;
  searchParams: Promise<Search>;
}

/** The page's query string, with one value for each name and none that is empty. */
export async function readSearch(props: {
  searchParams: Promise<Search>;
}): Promise<Record<string, string | undefined>> {
  const entries = Object.entries(await props.searchParams);
  return Object.fromEntries(entries.map(([name, value]) => [name, [value].flat()[0] || undefined]));
}

export function withSearch(path: string, search: Record<string, string | null | undefined>): string {
  const given = Object.entries(search).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

/** Where to go after signing in: the page asked for, if it is on this site. */
export function localPath(next: string | undefined, fallback: string): string {
  const base = 'http://site.invalid';
  if (!next?.startsWith('/') || !URL.canParse(next, base)) return fallback;
  const url = new URL(next, base);
  return url.origin === base && !url.pathname.startsWith('//') ? url.pathname + url.search : fallback;
}
