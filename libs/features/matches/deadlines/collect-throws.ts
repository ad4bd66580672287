import type { Closing, Platform } from '@throwdown/runtime';

/** Lets every feature bring in the throws that it holds for a round, before that round is closed. */
export async function collectThrows(platform: Platform, closing: Closing): Promise<'DONE' | 'PENDING'> {
  for (const feature of platform.features) {
    if ((await feature.collectThrows?.(platform, closing)) === 'PENDING') return 'PENDING';
  }
  return 'DONE';
}
