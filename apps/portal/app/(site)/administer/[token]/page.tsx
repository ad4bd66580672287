import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { Newcomer } from '@/account/newcomer';
import { Ticket } from '@/account/ticket';
import { TakeCharge } from '@/admin/site-form';
import { query } from '@/api/server';
import { AdministratorLinkQuery, ShellQuery, ViewerQuery } from '@/generated/graphql';
import { DeadEnd } from '@/shell/dead-end';
import type { RouteProps } from '@/ui/address';
import { privatePage } from '@/ui/metadata';

export const metadata = privatePage('Take charge of this site');

export default async function AdministerPage({ params }: RouteProps<'token'>): Promise<ReactNode> {
  const { token } = await params;
  const [{ administratorLinkWorks }, { viewer }, { administration }] = await Promise.all([
    query(AdministratorLinkQuery, { token }),
    query(ViewerQuery, {}),
    query(ShellQuery, {}),
  ]);
  if (administration) redirect('/admin/site');
  if (!administratorLinkWorks) {
    return (
      <DeadEnd
        hand="SCISSORS"
        kicker="Link not found"
        title="This link has been used, or has expired"
        deck="Whoever runs the site can make an administrator with “throwdown admin add”."
      />
    );
  }
  return (
    <Ticket
      kicker="For whoever runs this site"
      title="Take charge"
      deck="Its administrator names the site, answers reports, and can hide or delete leagues and suspend accounts."
    >
      {viewer && !viewer.isWalkIn ? (
        <>
          <p className="small soft">You are signed in as {viewer.email}.</p>
          <TakeCharge token={token} />
        </>
      ) : (
        <Newcomer invitation={token} path={`/administer/${token}`} />
      )}
    </Ticket>
  );
}
