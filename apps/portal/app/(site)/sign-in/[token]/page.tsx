import type { ReactNode } from 'react';
import { LinkForm } from '@/account/session-forms';
import { SpentAccountLink, Ticket } from '@/account/ticket';
import { query } from '@/api/server';
import { SignInLinkQuery, ViewerQuery } from '@/generated/graphql';
import { localPath, readSearch, withSearch, type RouteProps } from '@/ui/address';
import { isolate } from '@/ui/format';
import { privatePage } from '@/ui/metadata';

export const metadata = privatePage('Confirm');

/** Mail scanners open links, so only the button does anything. */
export default async function SignInLinkPage(props: RouteProps<'token'>): Promise<ReactNode> {
  const { token } = await props.params;
  const [{ signInLink: link }, { viewer }] = await Promise.all([
    query(SignInLinkQuery, { token }),
    query(ViewerQuery, {}),
  ]);
  const next = localPath(link?.next ?? (await readSearch(props)).next, '/moves');
  if (!link) {
    return viewer?.email ? (
      <SpentAccountLink href={next} label="You are signed in. Go on" />
    ) : (
      <SpentAccountLink href={withSearch('/sign-in', { by: 'link', next })} label="Sign in again" />
    );
  }
  const isOwn = viewer?.email === link.email;
  return (
    <Ticket kicker="Players’ entrance" title={isOwn ? 'Is this you?' : 'Sign in?'} deck={link.email}>
      {viewer && !isOwn && (
        <p>
          {viewer.isWalkIn
            ? `You are playing as ${isolate(viewer.name)}. That player joins this account.`
            : `This browser is signed in as ${viewer.email}, and will change accounts.`}
        </p>
      )}
      {link.takesOver && (
        <p>
          This account’s address has not been confirmed before.
          {!link.hasPassword &&
            ' Confirming it signs out its other devices, and removes its personal tokens.'}
        </p>
      )}
      <LinkForm
        token={token}
        next={next}
        submit={isOwn ? 'Confirm' : 'Confirm and sign in'}
        askForPassword={link.takesOver && link.hasPassword}
      />
    </Ticket>
  );
}
