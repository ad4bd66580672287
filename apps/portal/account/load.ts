import { headers } from 'next/headers';
import { redirect } from 'next/navigation';
import { ADDRESS } from '@/api/request';
import { withSearch } from '@/ui/address';

/** Has the visitor sign in, and come back to this address. */
export async function signInFirst(): Promise<never> {
  const address = (await headers()).get(ADDRESS);
  redirect(withSearch('/sign-in', { next: address === '/' ? null : address }));
}

/** The viewer of a page that needs one. */
export async function signedIn<Viewer>(viewer: Viewer | null): Promise<Viewer> {
  return viewer ?? signInFirst();
}
