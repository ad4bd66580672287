import { Accounts, IssuePasswordReset } from '@throwdown/accounts';
import { CreateClaimLink, Leagues } from '@throwdown/leagues';
import { SYSTEM } from '@throwdown/runtime';
import type { Writing } from './context';
import type { Letter } from './layout';
import type { NoticeOf } from '../outbox/notices';

// Their links are made only now, so that the queue never holds one.

export async function invitationLetter(
  { desk, reader, mint }: Writing,
  notice: NoticeOf<'INVITATION'>,
): Promise<Letter | null> {
  const league = await desk.load(Leagues, notice.leagueId ?? '');
  if (!league || !reader.playerId || !reader.preferences.invitations) return null;
  const claim = await desk.platform.command(CreateClaimLink, { playerId: reader.playerId }, SYSTEM);
  if (!claim.ok) return null;
  const host = (await desk.load(Accounts, notice.detail.by ?? ''))?.name ?? 'An organizer';
  return {
    subject: `You are invited to ${league.name}`,
    kicker: 'Invitation',
    title: `Play in ${league.name}`,
    blocks: [
      {
        paragraph: `${host} has entered you as ${reader.name} in a rock-paper-scissors league. You need no account: each round comes as a mail, and you answer it with your throw.`,
      },
      { button: 'Play by mail', url: desk.link(`/mail/${mint.forPreferences(reader)}`) },
      { paragraph: 'With an account you can also play live on the site.' },
      { button: 'Play with an account', url: claim.value.url },
      { note: 'If this means nothing to you, ignore it or unsubscribe.' },
    ],
  };
}

export async function resetLetter({ desk, reader }: Writing): Promise<Letter | null> {
  const reset = await desk.platform.command(IssuePasswordReset, { email: reader.address }, SYSTEM);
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
