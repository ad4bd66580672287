import type { ReactNode } from 'react';
import { Ticket } from '@/account/ticket';
import { Link } from '@/ui/link';
import { privatePage } from '@/ui/metadata';

export const metadata = privatePage('Reset your password');

export default function ForgottenPasswordPage(): ReactNode {
  return (
    <Ticket kicker="Locked out" title="Reset your password">
      <p className="prose">
        Ask whoever runs this site for a reset link, and tell them the address that you sign in with. The link
        works once, for two hours.
      </p>
      <p className="small soft">
        Remembered it? <Link href="/sign-in">Sign in with it</Link>.
      </p>
    </Ticket>
  );
}
