import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { SignInForm } from '@/account/session-forms';
import { Ticket } from '@/account/ticket';
import { query } from '@/api/server';
import { ViewerQuery } from '@/generated/graphql';
import { localPath, readSearch, withSearch, type RouteProps } from '@/ui/address';
import { Link } from '@/ui/link';
import { privatePage } from '@/ui/metadata';

export const metadata = privatePage('Sign in');

export default async function SignInPage(props: RouteProps): Promise<ReactNode> {
  const search = await readSearch(props);
  const next = localPath(search.next, '/moves');
  if ((await query(ViewerQuery, {})).viewer) redirect(next);
  return (
    <Ticket kicker="Players’ entrance" title="Sign in">
      <SignInForm next={next} />
      <p className="small soft">
        New here? <Link href={withSearch('/sign-up', { next: search.next })}>Create an account</Link>. Or{' '}
        <Link href="/reset">reset your password</Link>.
      </p>
    </Ticket>
  );
}
