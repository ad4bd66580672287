import type { ReactNode } from 'react';
import { query } from '@/api/server';
import { ViewerQuery } from '@/generated/graphql';
import { withSearch } from '@/ui/address';
import { Link } from '@/ui/link';
import { SignUpForm, type SignUpProps } from './session-forms';
import { SingleSignOnButton } from './single-sign-on';

/** The site's ways to make an account. `path` is where single sign-on, or signing in, comes back to. */
export async function Newcomer({ path, ...form }: SignUpProps & { path: string }): Promise<ReactNode> {
  const { password, mailedLink, singleSignOn } = (await query(ViewerQuery, {})).signInMethods;
  return (
    <>
      {singleSignOn && <SingleSignOnButton name={singleSignOn} next={path} />}
      {password && (
        <>
          {singleSignOn && <p className="soft">Or make an account here:</p>}
          <SignUpForm {...form} mailedLink={mailedLink} />
          <p className="small soft">
            Have an account? <Link href={withSearch('/sign-in', { next: path })}>Sign in with it</Link>.
          </p>
        </>
      )}
    </>
  );
}
