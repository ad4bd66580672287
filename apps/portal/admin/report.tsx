'use client';

import dynamic from 'next/dynamic';
import { usePathname } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { withSearch } from '@/ui/address';
import { Link } from '@/ui/link';
import { Notice } from '@/ui/page';

// Few people ever report anything, and a league's page has no other use for dialogs and forms.
const ReportDialog = dynamic(async () => (await import('./report-forms')).ReportDialog, {
  loading: () => <span className="button quiet small">Opening…</span>,
});

interface ReportProps {
  leagueId: string;
  /** Given if it is their name that is reported. */
  playerId?: string;
  signedIn: boolean;
}

export function Report({ leagueId, playerId, signedIn }: ReportProps): ReactNode {
  const [sent, setSent] = useState(false);
  const [asked, setAsked] = useState(false);
  const path = usePathname();
  const what = playerId ? 'this name' : 'this league';
  if (sent) return <Notice tone="good">Thank you. The site’s administrators have your report.</Notice>;
  return (
    <div className="row small soft">
      {signedIn ? (
        asked ? (
          <ReportDialog leagueId={leagueId} playerId={playerId} what={what} onSent={() => setSent(true)} />
        ) : (
          <button type="button" className="button quiet small" onClick={() => setAsked(true)}>
            Report {what}
          </button>
        )
      ) : (
        <Link href={withSearch('/sign-in', { next: path })} rel="nofollow">
          Report {what}
        </Link>
      )}
    </div>
  );
}
