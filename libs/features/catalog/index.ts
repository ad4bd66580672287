import { accountsFeature } from '@throwdown/accounts';
import { leaguesFeature } from '@throwdown/leagues';
import { matchesFeature } from '@throwdown/matches';
import { rostersFeature } from '@throwdown/rosters';
import type { Feature } from '@throwdown/runtime';

/** Every feature, each after those that it builds on. Migrations and projections run in this order. */
export const features: readonly Feature[] = [accountsFeature, leaguesFeature, matchesFeature, rostersFeature];
