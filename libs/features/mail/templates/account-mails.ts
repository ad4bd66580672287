import { SYSTEM } from '@throwdown/access';
import { Accounts, IssuePasswordReset } from '@throwdown/accounts';
import { CreateClaimLink, Leagues } from '@throwdown/leagues';
import type { MailContext } from './context';
import type { Content } from './layout';
import type { Details } from '../outbox/notices';
import { takes } from '../recipients/preferences';

// Their links are made only now, so that the queue never holds one.

export async function invitationMail({
  loader,
  recipient,
  tokens,
  notice,
}: MailContext<Details['INVITATION']>): Promise<Content | null> {
  const league = await loader.load(Leagues, notice.leagueId ?? '');
  if (!league || !recipient.playerId || !takes(recipient, 'INVITATIONS')) return null;
  const claim = await loader.platform.command(CreateClaimLink, { playerId: recipient.playerId }, SYSTEM);
  if (!claim.ok) return null;
  const host = (await loader.load(Accounts, notice.detail.by ?? ''))?.name ?? 'An organizer';
  return {
    subject: `You are invited to ${league.name}`,
    kicker: 'Invitation',
    title: `Play in ${league.name}`,
    blocks: [
      {
        paragraph: `${host} has entered you as ${recipient.name} in a rock-paper-scissors league. You need no account: each round comes as a mail, and you answer it with your throw.`,
      },
      { button: 'Play by mail', url: loader.link(`/mail/${tokens.forPreferences(recipient)}`) },
      { paragraph: 'With an account you can also play live on the site.' },
      { button: 'Play with an account', url: claim.value.url },
      { note: 'If this means nothing to you, ignore it or unsubscribe.' },
    ],
  };
}

export async function resetMail({ loader, recipient }: MailContext): Promise<Content | null> {
  const reset = await loader.platform.command(IssuePasswordReset, { email: recipient.address }, SYSTEM);
  if (!reset.ok) return null;
  return {
    subject: 'Reset your Throwdown password',
    kicker: 'Your account',
    title: 'Reset your password',
    blocks: [
      {
        paragraph:
          'Someone asked to reset the password of the account with this address. The link works once, for two hours.',
      },
      { button: 'Choose a new password', url: reset.value.url },
      { note: 'If it was not you, do nothing: your password stays as it is.' },
    ],
  };
}
