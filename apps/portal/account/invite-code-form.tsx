import type { ReactNode } from 'react';

/** Leads to the invitation with this code, and from there to `next`. It needs no JavaScript. */
export function InviteCodeForm({ next }: { next?: string }): ReactNode {
  return (
    <form className="field" action="/join">
      <label htmlFor="code">Invite code</label>
      <div className="inline-form">
        <input id="code" name="code" className="input" autoComplete="off" autoCapitalize="none" required />
        <button className="button primary">Continue</button>
      </div>
      {next && <input type="hidden" name="next" value={next} />}
    </form>
  );
}
