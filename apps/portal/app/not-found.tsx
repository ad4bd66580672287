import type { ReactNode } from 'react';
import { Shell } from '@/shell/shell';
import NotFound from './(site)/not-found';

export default function UnknownAddress(): ReactNode {
  return (
    <Shell>
      <NotFound />
    </Shell>
  );
}
