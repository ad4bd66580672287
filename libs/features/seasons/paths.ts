/** A season's page, under its league's. */
export function seasonPath(seasonId: string): string {
  return `/seasons/${seasonId}`;
}

/** A stage's page, or the fixtures of one of its rounds, under its league's page. */
export function stagePath({ id, seasonId }: { id: string; seasonId: string }, round?: number): string {
  return `${seasonPath(seasonId)}/stages/${id}${round ? `?view=fixtures&round=${round}` : ''}`;
}
