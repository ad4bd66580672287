import type { ReactNode } from 'react';
import { withSearch } from '@/ui/address';
import { Link } from '@/ui/link';

export function GuestNote({ next }: { next: string }): ReactNode {
  return (
    <p className="small soft">
      You are playing as a guest. <Link href={withSearch('/sign-up', { next })}>Create an account</Link>, or{' '}
      <Link href={withSearch('/sign-in', { next })}>use the one you have</Link>, to keep your matches and to
      play people.
    </p>
  );
}
