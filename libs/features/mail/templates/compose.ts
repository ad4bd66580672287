import { newId } from '@throwdown/event-log';
import type { OutgoingMail } from '@throwdown/mail-transport';
import { invitationMail, resetMail } from './account-mails';
import { answerMail } from './answer-mail';
import type { MailContext } from './context';
import { htmlOf, type Content, textOf } from './layout';
import { mailboxDownMail, newDeadlineMail, progressMail, reminderMail } from './match-mails';
import type { Notice, NoticeOf } from '../outbox/notices';

export type Item = readonly [MailContext, Notice];

function contentOf(items: readonly [Item, ...Item[]]): Promise<Content | null> {
  const [[context, notice]] = items;
  switch (notice.kind) {
    case 'INVITATION':
      return invitationMail(context, notice);
    case 'PASSWORD_RESET':
      return resetMail(context);
    case 'PROGRESS':
      return progressMail(context, notice);
    case 'NEW_DEADLINE':
      return newDeadlineMail(context, notice);
    case 'REMINDER':
      return reminderMail(items as readonly (readonly [MailContext, NoticeOf<'REMINDER'>])[]);
    case 'ANSWER':
      return answerMail(context, notice);
    case 'MAILBOX_DOWN':
      return mailboxDownMail(context, notice);
  }
}

/** Writes the mail for one notice, or for one person's reminders. Null if there is nothing left to say. */
export async function compose(items: readonly [Item, ...Item[]]): Promise<OutgoingMail | null> {
  const content = await contentOf(items);
  if (!content) return null;
  const [[{ loader, recipient, tokens }, { kind }]] = items;
  const token = recipient.playerId === null ? null : tokens.forPreferences(recipient);
  const footer =
    token === null
      ? null
      : {
          preferencesUrl: loader.link(`/mail/${token}`),
          unsubscribeUrl: loader.link(`/unsubscribe/${token}`),
        };
  const { subject, replyToken } = content;
  return {
    to: { name: recipient.name, address: recipient.address },
    // The token is in the subject, the Message-ID and the text, since each gets lost somewhere.
    subject: replyToken ? `${subject} [${replyToken}]` : subject,
    id: replyToken ?? newId() + newId(),
    text: textOf(content, footer),
    html: htmlOf(content, footer),
    isAnswer: kind === 'ANSWER',
    unsubscribeUrl: footer?.unsubscribeUrl ?? null,
  };
}
