import { SYSTEM } from '@throwdown/access';
import { Accounts, FormerAddress, IssuePasswordReset, IssueSignInLink } from '@throwdown/accounts';
import { CreateMailedClaimLink, Leagues } from '@throwdown/leagues';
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
  const claim = await loader.platform.command(
    CreateMailedClaimLink,
    { playerId: recipient.playerId },
    SYSTEM,
  );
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

async function resetMail({
  loader,
  recipient,
  notice,
}: MailContext<Details['PASSWORD_RESET']>): Promise<Content | null> {
  const reset = await loader.platform.command(
    IssuePasswordReset,
    { email: recipient.address, mailed: true },
    SYSTEM,
  );
  if (!reset.ok) return null;
  const url = new URL(reset.value.url);
  if (notice.detail.next) url.searchParams.set('next', notice.detail.next);
  return {
    subject: 'Reset your Throwdown password',
    kicker: 'Your account',
    title: 'Reset your password',
    blocks: [
      {
        paragraph:
          'Someone asked to reset the password of the account with this address. The link works once, for two hours.',
      },
      { button: 'Choose a new password', url: url.href },
      { note: 'If it was not you, do nothing: your password stays as it is.' },
    ],
  };
}

const LINK_WORDS = {
  SIGN_IN: {
    subject: 'Sign in to Throwdown',
    title: 'Your sign-in link',
    paragraph: 'Someone asked to sign in to the account with this address. The link works once, for an hour.',
    button: 'Sign in',
  },
  VERIFY: {
    subject: 'Confirm your address for Throwdown',
    title: 'Is this your address?',
    paragraph:
      'This address was given to a Throwdown account. The link confirms it and signs you in. It works once, for a day.',
    button: 'Confirm my address',
  },
};

async function linkMail({ loader, notice }: MailContext<Details['SIGN_IN_LINK']>): Promise<Content | null> {
  const link = await loader.platform.command(IssueSignInLink, { id: notice.detail.about }, SYSTEM);
  if (!link.ok) return null;
  const { purpose, url, email } = link.value;
  const { subject, title, paragraph, button } = LINK_WORDS[purpose === 'VERIFY' ? purpose : 'SIGN_IN'];
  const note = 'If it was not you, do nothing. Do not forward this mail: whoever has it can sign in.';
  return {
    to: email,
    subject,
    kicker: 'Your account',
    title,
    blocks: [{ paragraph }, { button, url }, { note }],
  };
}

async function addressChangedMail({
  loader,
  recipient,
  notice,
}: MailContext<Details['ADDRESS_CHANGED']>): Promise<Content | null> {
  const former = await loader.platform.query(FormerAddress, notice.detail.about);
  if (former === null) return null;
  return {
    to: former,
    subject: 'Your Throwdown address was changed',
    kicker: 'Your account',
    title: 'Your address was changed',
    blocks: [
      {
        paragraph: `The account that signed in as ${former} now signs in as ${recipient.address}, and its mail goes there.`,
      },
      { note: `If it was not you, tell whoever runs ${loader.link('/')} at once.` },
    ],
  };
}

async function passwordChangedMail({ loader }: MailContext): Promise<Content> {
  return {
    subject: 'Your Throwdown password was changed',
    kicker: 'Your account',
    title: 'Your password was changed',
    blocks: [
      {
        paragraph: 'The account with this address has a new password, and its other devices were signed out.',
      },
      { note: `If it was not you, reset it at once: ${loader.link('/reset')}` },
    ],
  };
}

export function deletedMail(siteUrl: string): Content {
  return {
    subject: 'Your Throwdown account was deleted',
    kicker: 'Your account',
    title: 'Your account was deleted',
    blocks: [
      {
        paragraph:
          'The account with this address is gone, with its sessions and tokens. Your results stay in their leagues, where an organizer can erase your name.',
      },
      { note: `If it was not you, tell whoever runs ${siteUrl} at once.` },
    ],
  };
}

export const ACCOUNT_MAILS = {
  PASSWORD_RESET: resetMail,
  SIGN_IN_LINK: linkMail,
  ADDRESS_CHANGED: addressChangedMail,
  PASSWORD_CHANGED: passwordChangedMail,
};
