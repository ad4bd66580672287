import { accountsFeature } from '@throwdown/accounts';
import { leaguesFeature } from '@throwdown/leagues';
import { rostersFeature } from '@throwdown/rosters';
import type { Feature } from '@throwdown/runtime';

/** Every feature, each after those that it builds on. Migrations and projections run in this order. */
export const features: readonly Feature[] = [accountsFeature, leaguesFeature, rostersFeature];
