import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { LinkRequestForm, SignInForm } from '@/account/session-forms';
import { SingleSignOnButton } from '@/account/single-sign-on';
import { Ticket } from '@/account/ticket';
import { query } from '@/api/server';
import { ViewerQuery } from '@/generated/graphql';
import { localPath, readSearch, withSearch, type RouteProps } from '@/ui/address';
import { isolate } from '@/ui/format';
import { Link } from '@/ui/link';
import { privatePage } from '@/ui/metadata';
import { Tabs } from '@/ui/page';

export const metadata = privatePage('Sign in');

export default async function SignInPage(props: RouteProps): Promise<ReactNode> {
  const search = await readSearch(props);
  const next = localPath(search.next, '/moves');
  const { viewer, signInMethods } = await query(ViewerQuery, {});
  if (viewer && !viewer.isWalkIn && !search.again) redirect(next);
  const { password, mailedLink, singleSignOn } = signInMethods;
  const byLink = mailedLink && search.by === 'link';
  const tabs = [
    { href: withSearch('/sign-in', { ...search, by: null }), label: 'By password', current: !byLink },
    { href: withSearch('/sign-in', { ...search, by: 'link' }), label: 'By mailed link', current: byLink },
  ];
  const Entry = byLink ? LinkRequestForm : SignInForm;
  return (
    <Ticket
      kicker="Players’ entrance"
      title={search.again ? 'Sign in again' : 'Sign in'}
      deck={
        viewer?.isWalkIn &&
        `You are playing as ${isolate(viewer.name)}. That player joins the account that you sign in to.`
      }
    >
      {singleSignOn && <SingleSignOnButton name={singleSignOn} next={next} />}
      {password && (
        <>
          {mailedLink && <Tabs label="Ways in" tabs={tabs} />}
          <Entry next={next} email={viewer?.email} />
          <p className="small soft">
            New here? <Link href={withSearch('/sign-up', { next: search.next })}>Create an account</Link>. Or{' '}
            <Link href={withSearch('/reset', { next: search.next })}>reset your password</Link>.
          </p>
        </>
      )}
    </Ticket>
  );
}
