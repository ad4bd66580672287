import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { query } from '@/api/server';
import { ViewerQuery } from '@/generated/graphql';
import { DeadEnd } from '@/shell/dead-end';
import { privatePage } from '@/ui/metadata';

export const metadata = privatePage('Account deleted');

export default async function AccountDeletedPage(): Promise<ReactNode> {
  if ((await query(ViewerQuery, {})).viewer) redirect('/account');
  return (
    <DeadEnd
      hand="PAPER"
      kicker="Account deleted"
      title="Your account is gone"
      deck="Its address, sessions and tokens are deleted. Your results stay in their leagues, where an organizer can erase your name."
    />
  );
}
