import type { RatedMatch } from '@throwdown/rating';
import type Fraction from 'fraction.js';
import type { ListedEntrant } from '../stage/stage';
import type { Card, Line } from './card';

export interface StageLine extends Line {
  readonly fixtureId?: string;
  /** A match for third place. */
  readonly consolation?: true;
  /** In a series, where `points` is only close to it. */
  readonly exactPoints?: Fraction;
}

export interface StageCard extends Card<StageLine> {
  readonly entrant: ListedEntrant;
}

/** The rounds of a series' games, by match id. A stage's own stream has only who won. */
export type Games = ReadonlyMap<string, RatedMatch>;
