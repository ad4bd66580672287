import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { query } from '@/api/browser';
import { WorkingClaimLinksQuery } from '@/generated/graphql';
import { Notice } from '@/ui/page';

interface Props {
  tokens: string[];
  onDead(tokens: string[]): void;
  children: ReactNode;
}

/** Shows claim links only once the site has said that they still work. It asks when it appears, and when the window is returned to. */
export function WorkingLinks({ tokens, onDead, children }: Props): ReactNode {
  const [state, setState] = useState(tokens.length > 0 ? 'asking' : 'known');
  const [anyDied, setAnyDied] = useState(false);
  const check = useEffectEvent(async () => {
    if (tokens.length === 0) return;
    const answer = await query(WorkingClaimLinksQuery, { tokens }).catch(() => null);
    const dead = tokens.filter((token) => answer && !answer.workingClaimLinks.includes(token));
    if (dead.length > 0) setAnyDied(true);
    onDead(dead);
    setState(answer ? 'known' : 'unknown');
  });
  useEffect(() => {
    const ask = (): void => void check();
    ask();
    addEventListener('focus', ask);
    return () => removeEventListener('focus', ask);
  }, []);
  if (state === 'unknown')
    return (
      <Notice tone="bad">The site could not be reached to check the links. Close this, and try again.</Notice>
    );
  return (
    <>
      {anyDied && (
        <Notice>A link that was shown here has been used or replaced since, and is left out.</Notice>
      )}
      {state === 'known' && children}
    </>
  );
}
