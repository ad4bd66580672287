import { HOUR } from '@throwdown/kernel';
import type { Feature } from '@throwdown/runtime';
import * as closing from './closing';
import * as invitationCommands from './invitation-commands';
import { MailResolver, PlayerMailResolver } from './mail.resolver';
import { migrations } from './migrations';
import * as overview from './overview';
import * as preferenceCommands from './preference-commands';
import { mailReactor } from './reactor';
import { receivingChore } from './receiving';
import { typeDefs } from './schema';
import { sendingChore } from './sending';
import * as throwLinks from './throw-links';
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
