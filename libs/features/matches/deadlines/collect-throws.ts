import { Hook, type Platform } from '@throwdown/runtime';

/** A round that is about to be closed. */
export interface Closing {
  readonly matchId: string;
  /** Null when an organizer closes it. */
  readonly deadline: number | null;
}

/**
 * For a feature that takes throws from elsewhere, to bring them in. At a deadline it may answer 'PENDING', and is then
 * asked again in a moment.
 */
export const beforeRoundCloses = new Hook<typeof collectThrows>();

export async function collectThrows(platform: Platform, closing: Closing): Promise<'DONE' | 'PENDING'> {
  for (const collect of beforeRoundCloses.listeners(platform)) {
    if ((await collect(platform, closing)) === 'PENDING') return 'PENDING';
  }
  return 'DONE';
}
