'use client';

import type { ReactNode } from 'react';
import { ApiDown } from '@/shell/api-down';
import { DeadEnd } from '@/shell/dead-end';

export default function Failure({ error }: { error: Error & { digest?: string } }): ReactNode {
  if (error.digest === 'API_DOWN') return <ApiDown />;
  return (
    <DeadEnd
      hand="ROCK"
      kicker="Something went wrong"
      title="A fumble on our side"
      deck="This page could not be made. Nothing you did was lost, and the cause is in the site’s log."
    >
      <a className="button primary" href="">
        Try again
      </a>
    </DeadEnd>
  );
}
