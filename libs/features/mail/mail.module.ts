import { Module } from '@nestjs/common';
import { whenAccountIsOwedMail, whenDeletionIsOwedMail } from '@throwdown/accounts';
import { HOUR } from '@throwdown/kernel';
import { whenErased } from '@throwdown/leagues';
import { beforeRoundCloses } from '@throwdown/matches';
import { channels, deliveryChore, noticeKinds } from '@throwdown/notifications';
import { type Feature, handlersIn } from '@throwdown/runtime';
import * as closing from './inbox/closing';
import * as invitationCommands from './recipients/invitation-commands';
import { mailResolvers } from './mail.resolver';
import { migrations } from './migrations';
import { tables } from './table-uses';
import * as overview from './overview';
import * as preferenceCommands from './recipients/preference-commands';
import { farewellChore, queueFarewell } from './outbox/farewells';
import { mailKinds, queueAccountMail } from './outbox/notices';
import { receivingChore } from './inbox/receiving';
import { rewindReadings } from './inbox/wrong-clock';
import { mailChannel } from './outbox/sending';
import { linkCaller } from './play/link-caller';
import * as throwLinks from './play/throw-links';
import { UnsubscribeController } from './unsubscribe.controller';
import { afterRestore, forget, tidy } from './upkeep';

@Module({
  providers: handlersIn(invitationCommands, preferenceCommands, throwLinks, overview, closing),
  controllers: [UnsubscribeController],
})
class MailModule {}

export const mailFeature: Feature = {
  name: 'mail',
  module: MailModule,
  migrations,
  tables,
  afterRestore,
  listeners: [
    whenErased.on(forget),
    whenAccountIsOwedMail.on(queueAccountMail),
    whenDeletionIsOwedMail.on(queueFarewell),
    beforeRoundCloses.on(closing.collectThrows),
    beforeRoundCloses.on(closing.allowForSending),
    channels.on(mailChannel),
    ...mailKinds.map((kind) => noticeKinds.on(kind)),
  ],
  identify: linkCaller,
  graphql: [mailResolvers],
  workerChores: (platform) => [
    ...(platform.settings.SMTP_URL ? [deliveryChore(platform, mailChannel), farewellChore(platform)] : []),
    ...(platform.settings.IMAP_URL ? [receivingChore(platform)] : []),
    rewindReadings(platform),
    { name: 'tidy mail', everyMs: HOUR, run: () => tidy(platform.db, platform.clock.now()) },
  ],
};
