import { unchecked } from '@throwdown/graphql';
import { HOUR } from '@throwdown/kernel';
import { whenErased } from '@throwdown/leagues';
import { beforeRoundCloses } from '@throwdown/matches';
import type { Feature } from '@throwdown/runtime';
import * as closing from './inbox/closing';
import * as invitationCommands from './recipients/invitation-commands';
import { MailResolver, PlayerMailResolver } from './mail.resolver';
import { migrations } from './migrations';
import * as overview from './overview';
import * as preferenceCommands from './recipients/preference-commands';
import { mailReactor } from './outbox/reactor';
import { receivingChore } from './inbox/receiving';
import { sendingChore } from './outbox/sending';
import * as throwLinks from './play/throw-links';
import { UnsubscribeController } from './unsubscribe.controller';
import { afterRestore, forget, tidy } from './upkeep';

export const mailFeature: Feature = {
  name: 'mail',
  migrations,
  afterRestore,
  operations: [invitationCommands, preferenceCommands, throwLinks, overview, closing],
  listeners: [whenErased.on(forget), beforeRoundCloses.on(closing.collectThrows)],
  graphql: [unchecked('mail.graphql', import.meta.url)],
  resolvers: [MailResolver, PlayerMailResolver],
  controllers: [UnsubscribeController],
  reactors: [mailReactor],
  workerChores: (platform) => [
    ...(platform.settings.SMTP_URL ? [sendingChore(platform)] : []),
    ...(platform.settings.IMAP_URL ? [receivingChore(platform)] : []),
    { name: 'tidy mail', everyMs: HOUR, run: () => tidy(platform.db, platform.clock.now()) },
  ],
};
