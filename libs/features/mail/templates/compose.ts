import { newId } from '@throwdown/event-log';
import type { OutgoingMail } from '@throwdown/mail-transport';
import { invitationLetter, resetLetter } from './account-mails';
import { answerLetter } from './answer-mail';
import type { Writing } from './context';
import { htmlOf, type Letter, textOf } from './layout';
import { mailboxDownLetter, newDeadlineLetter, progressLetter, reminderLetter } from './match-mails';
import type { Notice, NoticeOf } from '../outbox/notices';

export type Item = readonly [Writing, Notice];

function letterOf(items: readonly [Item, ...Item[]]): Promise<Letter | null> {
  const [[writing, notice]] = items;
  switch (notice.kind) {
    case 'INVITATION':
      return invitationLetter(writing, notice);
    case 'PASSWORD_RESET':
      return resetLetter(writing);
    case 'PROGRESS':
      return progressLetter(writing, notice);
    case 'NEW_DEADLINE':
      return newDeadlineLetter(writing, notice);
    case 'REMINDER':
      return reminderLetter(items as readonly (readonly [Writing, NoticeOf<'REMINDER'>])[]);
    case 'ANSWER':
      return answerLetter(writing, notice);
    case 'MAILBOX_DOWN':
      return mailboxDownLetter(writing, notice);
  }
}

/** Writes the mail for one notice, or for one person's reminders. Null if there is nothing left to say. */
export async function compose(items: readonly [Item, ...Item[]]): Promise<OutgoingMail | null> {
  const letter = await letterOf(items);
  if (!letter) return null;
  const [[{ desk, reader, mint }, { kind }]] = items;
  const token = reader.playerId === null ? null : mint.forPreferences(reader);
  const footer =
    token === null
      ? null
      : { preferencesUrl: desk.link(`/mail/${token}`), unsubscribeUrl: desk.link(`/unsubscribe/${token}`) };
  const { subject, replyToken } = letter;
  return {
    to: { name: reader.name, address: reader.address },
    // The token is in the subject, the Message-ID and the text, since each gets lost somewhere.
    subject: replyToken ? `${subject} [${replyToken}]` : subject,
    id: replyToken ?? newId() + newId(),
    text: textOf(letter, footer),
    html: htmlOf(letter, footer),
    isAnswer: kind === 'ANSWER',
    unsubscribeUrl: footer?.unsubscribeUrl ?? null,
  };
}
