import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { Newcomer } from '@/account/newcomer';
import { Ticket } from '@/account/ticket';
import { query } from '@/api/server';
import { ViewerQuery } from '@/generated/graphql';
import { localPath, readSearch, type RouteProps } from '@/ui/address';
import { privatePage } from '@/ui/metadata';

export const metadata = privatePage('Create an account');

export default async function SignUpPage(props: RouteProps): Promise<ReactNode> {
  const search = await readSearch(props);
  const next = localPath(search.next, '/');
  const { viewer, signUpByInvitation } = await query(ViewerQuery, {});
  if (viewer && !viewer.isWalkIn) redirect(next);
  return (
    <Ticket
      kicker="Players’ entrance"
      title="Create an account"
      deck={viewer ? 'Your player and results come with you.' : 'One account plays in any number of leagues.'}
    >
      <Newcomer
        path={next}
        next={next}
        name={viewer?.name}
        askForInvitation={signUpByInvitation && !viewer}
      />
    </Ticket>
  );
}
