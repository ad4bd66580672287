import type { ReactNode } from 'react';
import { DeadEnd } from '@/shell/dead-end';
import { SignInLink } from '@/shell/sign-in-link';
import { Link } from '@/ui/link';

export default function Forbidden(): ReactNode {
  return (
    <DeadEnd
      hand="SCISSORS"
      kicker="Not allowed"
      title="Officials only"
      deck="This page is for a league’s organizers, or the site’s administrators. If you are one, sign in with that account."
    >
      <SignInLink className="button primary" />
      <Link className="button" href="/">
        Go to the front page
      </Link>
    </DeadEnd>
  );
}
