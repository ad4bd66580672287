import { accountsFeature } from '@throwdown/accounts';
import { administrationFeature } from '@throwdown/administration';
import { admissionsFeature } from '@throwdown/admissions';
import { alliancesFeature } from '@throwdown/alliances';
import { botsFeature } from '@throwdown/bots';
import { correctionsFeature } from '@throwdown/corrections';
import { demoFeature } from '@throwdown/demo';
import { exportsFeature } from '@throwdown/exports';
import { feedFeature } from '@throwdown/feed';
import { honoursFeature } from '@throwdown/honours';
import { importsFeature } from '@throwdown/imports';
import { leaguesFeature } from '@throwdown/leagues';
import { mailFeature } from '@throwdown/mail';
import { matchesFeature } from '@throwdown/matches';
import { movingFeature } from '@throwdown/moving';
import { noticeboardFeature } from '@throwdown/noticeboard';
import { notificationsFeature } from '@throwdown/notifications';
import { offersFeature } from '@throwdown/offers';
import { pushFeature } from '@throwdown/push';
import { raceFeature } from '@throwdown/race';
import { ratingsFeature } from '@throwdown/ratings';
import { resultReportsFeature } from '@throwdown/result-reports';
import { rostersFeature } from '@throwdown/rosters';
import type { Feature } from '@throwdown/runtime';
import { seasonsFeature } from '@throwdown/seasons';
import { signUpsFeature } from '@throwdown/sign-ups';
import { verificationFeature } from '@throwdown/verification';
import { webhooksFeature } from '@throwdown/webhooks';
import { wordListsFeature } from '@throwdown/word-lists';

/** Every feature, each after those that it builds on. Migrations and projections run in this order. */
export const features: readonly Feature[] = [
  accountsFeature,
  leaguesFeature,
  notificationsFeature,
  admissionsFeature,
  noticeboardFeature,
  wordListsFeature,
  matchesFeature,
  offersFeature,
  resultReportsFeature,
  ratingsFeature,
  importsFeature,
  rostersFeature,
  seasonsFeature,
  raceFeature,
  signUpsFeature,
  honoursFeature,
  alliancesFeature,
  botsFeature,
  feedFeature,
  exportsFeature,
  verificationFeature,
  mailFeature,
  pushFeature,
  webhooksFeature,
  correctionsFeature,
  movingFeature,
  administrationFeature,
  demoFeature,
];
