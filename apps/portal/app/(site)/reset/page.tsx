import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { Ticket } from '@/account/ticket';
import { query } from '@/api/server';
import { ViewerQuery } from '@/generated/graphql';
import { ForgottenPasswordForm } from '@/mail/forms';
import { localPath, readSearch, type RouteProps, withSearch } from '@/ui/address';
import { Link } from '@/ui/link';
import { privatePage } from '@/ui/metadata';

export const metadata = privatePage('Reset your password');

export default async function ForgottenPasswordPage(props: RouteProps): Promise<ReactNode> {
  const next = localPath((await readSearch(props)).next, '') || undefined;
  const signIn = withSearch('/sign-in', { next });
  const { password, mailedLink } = (await query(ViewerQuery, {})).signInMethods;
  if (!password) redirect(signIn);
  return (
    <Ticket kicker="Locked out" title="Reset your password">
      {mailedLink ? (
        <ForgottenPasswordForm next={next} />
      ) : (
        <p className="prose">
          Ask whoever runs this site for a reset link, and tell them the address that you sign in with. The
          link works once, for two hours.
        </p>
      )}
      <p className="small soft">
        Remembered it? <Link href={signIn}>Sign in with it</Link>.
      </p>
    </Ticket>
  );
}
