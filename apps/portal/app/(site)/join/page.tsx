import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { Ticket } from '@/account/ticket';
import { readSearch, type RouteProps } from '@/ui/address';
import { privatePage } from '@/ui/metadata';

export const metadata = privatePage('Join a league');

export default async function InviteCodePage(props: RouteProps): Promise<ReactNode> {
  // A whole link, pasted, ends in the code.
  const code = (await readSearch(props)).code?.trim().split('/').findLast(Boolean);
  if (code) redirect(`/join/${encodeURIComponent(code)}`);
  return (
    <Ticket kicker="Players’ entrance" title="Join a league" deck="Its organizer has the invite code.">
      <form className="field" action="/join">
        <label htmlFor="code">Invite code</label>
        <div className="inline-form">
          <input id="code" name="code" className="input" autoComplete="off" autoCapitalize="none" required />
          <button className="button primary">Continue</button>
        </div>
      </form>
    </Ticket>
  );
}
