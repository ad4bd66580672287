import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { FoundForm } from '@/account/league-forms';
import { Ticket } from '@/account/ticket';
import { query } from '@/api/server';
import { MayFoundQuery } from '@/generated/graphql';
import { Link } from '@/ui/link';
import { privatePage } from '@/ui/metadata';

export const metadata = privatePage('Found a league');

export default async function FoundPage(): Promise<ReactNode> {
  const { viewer } = await query(MayFoundQuery, {});
  // Most who come here signed out have no account yet.
  if (!viewer || viewer.isWalkIn) redirect('/sign-up?next=/found');
  if (!viewer.mayFoundLeagues) {
    return (
      <Ticket
        kicker="For organizers"
        title="Ask first"
        deck="On this site, an administrator chooses who may found leagues."
      >
        <Link className="button primary" href="/about">
          See how to reach them
        </Link>
      </Ticket>
    );
  }
  return (
    <Ticket kicker="For organizers" title="Found a league" deck="Only those you invite can play.">
      <FoundForm />
      <p className="small soft">
        Is it on another Throwdown site already? <Link href="/found/import">Bring it here</Link>.
      </p>
    </Ticket>
  );
}
