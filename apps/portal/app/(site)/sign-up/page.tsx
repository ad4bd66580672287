import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { SignUpForm } from '@/account/session-forms';
import { Ticket } from '@/account/ticket';
import { query } from '@/api/server';
import { ViewerQuery } from '@/generated/graphql';
import { localPath, readSearch, withSearch, type RouteProps } from '@/ui/address';
import { Link } from '@/ui/link';
import { privatePage } from '@/ui/metadata';

export const metadata = privatePage('Create an account');

export default async function SignUpPage(props: RouteProps): Promise<ReactNode> {
  const search = await readSearch(props);
  const next = localPath(search.next, '/');
  const { viewer, signUpByInvitation } = await query(ViewerQuery, {});
  if (viewer) redirect(next);
  return (
    <Ticket
      kicker="Players’ entrance"
      title="Create an account"
      deck="One account plays in any number of leagues."
    >
      <SignUpForm next={next} askForInvitation={signUpByInvitation} />
      <p className="small soft">
        Have an account? <Link href={withSearch('/sign-in', { next: search.next })}>Sign in with it</Link>.
      </p>
    </Ticket>
  );
}
