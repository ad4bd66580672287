import { newId } from '@throwdown/event-log';
import type { OutgoingMail } from '@throwdown/mail-transport';
import { ACCOUNT_MAILS, deletedMail, invitationMail } from './account-mails';
import { answerMail } from './answer-mail';
import type { MailContext } from './context';
import { htmlOf, type Content, textOf } from './layout';
import { progressMail, turnMail } from './match-mails';
import { digestMail, plainMail } from './plain-mails';

/** The kinds of notice whose mail says more than their message does. Each gives null if nothing is left to say. */
const TEMPLATES: Readonly<Record<string, (context: MailContext<never>) => Promise<Content | null>>> = {
  INVITATION: invitationMail,
  ...ACCOUNT_MAILS,
  ANSWER: answerMail,
  PROGRESS: progressMail,
  NEW_DEADLINE: turnMail,
  REMINDER: turnMail,
};

/** Writes the mail for one notice, or a digest of several for one person. Null if there is nothing left to say. */
export async function compose(
  contexts: readonly [MailContext, ...MailContext[]],
): Promise<OutgoingMail | null> {
  const [first] = contexts;
  const { kind } = first.notice;
  const template = TEMPLATES[kind] ?? plainMail;
  const content = await (contexts.length > 1 ? digestMail(contexts) : template(first as MailContext<never>));
  if (!content) return null;
  const { loader, recipient, tokens } = contexts.find((each) => each.recipient.playerId !== null) ?? first;
  // Nobody can turn off the mail that guards their account.
  const token = kind in ACCOUNT_MAILS ? null : tokens.forPreferences(recipient);
  const footer =
    token === null
      ? null
      : {
          preferencesUrl: loader.link(`/mail/${token}`),
          unsubscribeUrl: loader.link(`/unsubscribe/${token}`),
        };
  const { subject, replyToken } = content;
  return {
    to: content.to ? { name: '', address: content.to } : { name: recipient.name, address: recipient.address },
    // The token is in the subject, the Message-ID and the text, since each gets lost somewhere.
    subject: replyToken ? `${subject} [${replyToken}]` : subject,
    id: replyToken ?? newId() + newId(),
    text: textOf(content, footer),
    html: htmlOf(content, footer),
    isAnswer: kind === 'ANSWER',
    unsubscribeUrl: footer?.unsubscribeUrl ?? null,
  };
}

export function farewellMail(address: string, siteUrl: string): OutgoingMail {
  const content = deletedMail(siteUrl);
  return {
    to: { name: '', address },
    subject: content.subject,
    id: newId() + newId(),
    text: textOf(content, null),
    html: htmlOf(content, null),
    isAnswer: false,
    unsubscribeUrl: null,
  };
}
