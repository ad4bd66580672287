import type { ReactNode } from 'react';
import type { MailTroublesFragment } from '@/generated/graphql';
import { count } from '@/ui/format';
import { Notice } from '@/ui/page';
import { Time } from '@/ui/time';

export function MailTroubles({ mail }: { mail: MailTroublesFragment }): ReactNode {
  const { sendingFailsSince, mailboxFailsSince, unreadableCount, extensionCount, heldCount } = mail;
  return (
    <>
      {sendingFailsSince && (
        <Notice tone="bad">
          No mail has gone out since <Time at={sendingFailsSince} />. It is kept and tried again. Tell whoever
          runs the site.
        </Notice>
      )}
      {mailboxFailsSince && (
        <Notice tone="bad">
          Replies have not been read since <Time at={mailboxFailsSince} />. Tell whoever runs the site.
        </Notice>
      )}
      {unreadableCount > 0 && (
        <Notice tone="bad">
          The site could not read {count(unreadableCount, 'mail')} in its mailbox. Other replies are being
          read. A player who replied and got no receipt should reply again.
        </Notice>
      )}
      {extensionCount > 0 && (
        <Notice>In the last 7 days, trouble with mail extended {count(extensionCount, 'deadline')}.</Notice>
      )}
      {heldCount > 0 && (
        <Notice>
          Today’s limit on mail to people who have not accepted is holding back {count(heldCount, 'mail')}{' '}
          until midnight UTC.
        </Notice>
      )}
    </>
  );
}
