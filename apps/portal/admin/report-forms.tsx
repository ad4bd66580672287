'use client';

import { usePathname } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { PlayerNameResetMutation, ReportSendMutation } from '@/generated/graphql';
import { withSearch } from '@/ui/address';
import { FormDialog } from '@/ui/form-dialog';
import { isolate } from '@/ui/format';
import { Link } from '@/ui/link';
import { Notice } from '@/ui/page';
import { Reason } from './reason';

interface ReportProps {
  leagueId: string;
  /** Given if it is their name that is reported. */
  playerId?: string;
  signedIn: boolean;
}

export function Report({ leagueId, playerId, signedIn }: ReportProps): ReactNode {
  const [sent, setSent] = useState(false);
  const path = usePathname();
  const what = playerId ? 'this name' : 'this league';
  if (sent) return <Notice tone="good">Thank you. The site’s administrators have your report.</Notice>;
  return (
    <div className="row small soft">
      {signedIn ? (
        <FormDialog
          trigger={`Report ${what}`}
          title={`Report ${what}`}
          description="It goes to the site’s administrators, with your name. Nobody in the league is told."
          submit="Send the report"
          mutation={ReportSendMutation}
          input={(values) => ({ leagueId, playerId, reason: values.text('reason') })}
          onDone={() => setSent(true)}
        >
          <Reason label="What is wrong?" hint="Up to 500 characters." />
        </FormDialog>
      ) : (
        <Link href={withSearch('/sign-in', { next: path })} rel="nofollow">
          Report {what}
        </Link>
      )}
    </div>
  );
}

export function ResetName({ playerId, name }: { playerId: string; name: string }): ReactNode {
  return (
    <FormDialog
      trigger="Replace the name"
      title={`Replace the name ${isolate(name)}?`}
      description="It becomes “Player” and four characters, in every table and match. They or an organizer can choose another."
      submit="Replace it"
      mutation={PlayerNameResetMutation}
      input={(values) => ({ playerId, reason: values.text('reason') })}
    >
      <Reason hint="The league’s organizers are told." />
    </FormDialog>
  );
}
