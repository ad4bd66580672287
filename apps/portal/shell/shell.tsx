import { Bell } from '@/notifications/bell';
import { Notices } from '@/notifications/notices';
import { PushRenewal } from '@/notifications/push-renewal';
import { cookies } from 'next/headers';
import type { ReactNode } from 'react';
import type { ShellQuery } from '@/generated/graphql';
import { MoveCount } from '@/moves/move-count';
import { HandIcon, HANDS } from '@/ui/hand';
import { Link } from '@/ui/link';
import { NavLink } from '@/ui/nav-link';
import { ApiDown } from './api-down';
import { loadShell, loadSiteName } from './load';
import { SignInLink } from './sign-in-link';
import { THEME_COOKIE, themeOf } from './theme';
import { ThemeSwitch } from './theme-switch';

function Masthead({
  name,
  viewer,
  viewerIsGuest,
}: Pick<ShellQuery, 'viewer' | 'viewerIsGuest'> & { name: string }): ReactNode {
  return (
    <header className="masthead">
      <div className="wrap">
        <Link className="wordmark" href="/">
          <span dir="auto">{name}</span>
          {HANDS.map((hand) => (
            <HandIcon key={hand} hand={hand} />
          ))}
        </Link>
        <nav aria-label="Site">
          {viewer && (
            <NavLink href="/moves">
              Your move
              <MoveCount rendered={viewer} />
            </NavLink>
          )}
          {viewerIsGuest && <NavLink href="/practice">Your matches</NavLink>}
          <NavLink href="/rules">Rules</NavLink>
          <Bell />
          {viewer ? <NavLink href="/account">Account</NavLink> : <SignInLink />}
        </nav>
      </div>
    </header>
  );
}

/** The frame of every ordinary page. With the API down it shows that in place of the page. */
export async function Shell({ children }: { children: ReactNode }): Promise<ReactNode> {
  const theme = themeOf((await cookies()).get(THEME_COOKIE)?.value);
  const data = await loadShell();
  // A guest plays only bots, which wait.
  const accountId = data?.viewer && !data.viewerIsGuest ? data.viewer.id : null;
  const waiting = data?.administration?.reports.totalCount ?? 0;
  return (
    <div className="shell">
      <a className="skip-link" href="#content">
        Skip to content
      </a>
      <Notices accountId={accountId}>
        <Masthead
          name={await loadSiteName()}
          viewer={data?.viewer ?? null}
          viewerIsGuest={data?.viewerIsGuest ?? false}
        />
        <main id="content" className="wrap page" tabIndex={-1}>
          {data ? children : <ApiDown />}
        </main>
      </Notices>
      {data && <PushRenewal accountId={accountId} />}
      <footer className="colophon">
        <div className="wrap row spread">
          <nav className="row" aria-label="About">
            <Link href="/about">About</Link>
            <Link href="/rules">Rules</Link>
            <Link href="/puzzle">Daily puzzle</Link>
            <Link href="/credits">Credits</Link>
            <a href="/graphql">API</a>
            {data?.administration && (
              <Link href="/admin">Administer{waiting > 0 && <span className="count">{waiting}</span>}</Link>
            )}
          </nav>
          <ThemeSwitch theme={theme} />
        </div>
      </footer>
    </div>
  );
}
