/** A place in one league's log, in one epoch. */
export interface Position {
  readonly epoch: string;
  readonly leagueId: string;
  readonly position: number;
}

/** The opaque form that the API hands out. */
export function encodePosition({ epoch, leagueId, position }: Position): string {
  return Buffer.from(`${epoch}.${leagueId}.${position}`).toString('base64url');
}

export function decodePosition(text: string): Position | null {
  const [, epoch, leagueId, position] =
    /^(\w+)\.(\w+)\.(\d{1,15})$/.exec(Buffer.from(text, 'base64url').toString()) ?? [];
  return epoch && leagueId ? { epoch, leagueId, position: Number(position) } : null;
}
