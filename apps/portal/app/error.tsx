'use client';

import type { ComponentProps, ReactNode } from 'react';
import Failure from './(site)/error';

export default function UnframedFailure(props: ComponentProps<typeof Failure>): ReactNode {
  return (
    <main className="wrap">
      <Failure {...props} />
    </main>
  );
}
