import type { Random } from '@throwdown/random';
import type { Machine } from '@throwdown/stack';
import type { Play } from './play';
import type { Site } from './site';

export interface Scene<Target extends Site> {
  readonly site: Target;
  readonly play: Play;
  readonly random: Random;
  /** How many faults of this kind came before. */
  readonly earlier: number;
}

/** Breaks something, and ends once it is started or thawed again. The site must do the rest. */
export type Fault<Target extends Site> = (scene: Scene<Target>) => Promise<unknown>;

/** Makes a site, breaks it and checks it, throwing if a check fails. Gives the milliseconds that it took to recover. */
export type Rehearsal = (stage: { machine: Machine; signal: AbortSignal; random: Random }) => Promise<number>;
