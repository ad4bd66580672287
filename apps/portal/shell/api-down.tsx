'use client';

import { useEffect, type ReactNode } from 'react';
import { query } from '@/api/browser';
import { PingQuery } from '@/generated/graphql';
import { DeadEnd } from './dead-end';

const RETRY_MS = 4000;

export function ApiDown(): ReactNode {
  useEffect(() => {
    const timer = setInterval(() => {
      query(PingQuery, {}).then(
        () => location.reload(),
        () => undefined,
      );
    }, RETRY_MS);
    return () => clearInterval(timer);
  }, []);

  return (
    <DeadEnd
      hand="ROCK"
      kicker="Site unavailable"
      title="Rain stopped play"
      deck="The league’s server is not answering. Sealed throws are safe, and an outage puts nobody out. This page will come back by itself."
    >
      <a className="button" href="">
        Try now
      </a>
    </DeadEnd>
  );
}
