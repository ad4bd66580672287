import { HOUR } from '@throwdown/kernel';
import type { Feature } from '@throwdown/runtime';
import * as closing from './inbox/closing';
import * as invitationCommands from './recipients/invitation-commands';
import { MailResolver, PlayerMailResolver } from './mail.resolver';
import { migrations } from './migrations';
import * as overview from './overview';
import * as preferenceCommands from './recipients/preference-commands';
import { mailReactor } from './outbox/reactor';
import { receivingChore } from './inbox/receiving';
import { typeDefs } from './schema';
import { sendingChore } from './outbox/sending';
import * as throwLinks from './play/throw-links';
import { UnsubscribeController } from './unsubscribe.controller';
import { afterRestore, forget, tidy } from './upkeep';

export const mailFeature: Feature = {
  name: 'mail',
  migrations,
  afterRestore,
  operations: [invitationCommands, preferenceCommands, throwLinks, overview, closing],
  forget,
  collectThrows: closing.collectThrows,
  typeDefs,
  resolvers: [MailResolver, PlayerMailResolver],
  controllers: [UnsubscribeController],
  reactors: [mailReactor],
  workerChores: (platform) => [
    ...(platform.settings.SMTP_URL ? [sendingChore(platform)] : []),
    ...(platform.settings.IMAP_URL ? [receivingChore(platform)] : []),
    { name: 'tidy mail', everyMs: HOUR, run: () => tidy(platform.db, platform.clock.now()) },
  ],
};
