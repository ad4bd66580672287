export function tournamentPath(slug: string, seasonId: string): string {
  return `/leagues/${slug}/tournaments/${seasonId}`;
}

export function wallPath(seasonId: string): string {
  return `/screen/tournaments/${seasonId}`;
}

/** For a tournament it leads on to the tournament's page. */
export function signUpPath(slug: string, seasonId: string): string {
  return `/leagues/${slug}/seasons/${seasonId}/sign-up`;
}

/** The season whose sign-up an address is, if it is one. */
export function signUpIdIn(path: string): string | undefined {
  return /^\/leagues\/[^/]+\/seasons\/(\w+)\/sign-up$/.exec(path)?.[1];
}

/** A tournament that was given further stages has a season's pages. */
export function isShownAsTournament({
  tournament,
  stages,
}: {
  tournament: boolean;
  stages: unknown[];
}): boolean {
  return tournament && stages.length === 1;
}
