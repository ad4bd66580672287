export function seasonPath(slug: string, seasonId: string): string {
  return `/leagues/${slug}/seasons/${seasonId}`;
}

export function stagePath(slug: string, seasonId: string, stageId: string): string {
  return `${seasonPath(slug, seasonId)}/stages/${stageId}`;
}

/** Where an organizer changes a season, or one of its stages. */
export function managePath(slug: string, seasonId: string, stageId?: string): string {
  const season = `/leagues/${slug}/organize/seasons/${seasonId}`;
  return stageId ? `${season}/stages/${stageId}` : season;
}
