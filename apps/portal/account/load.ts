import { redirect } from 'next/navigation';
import { withSearch } from '@/ui/address';

/** The viewer of a page that needs one. Anyone else signs in first, and comes back to `path`. */
export function signedIn<Viewer>(viewer: Viewer | null, path: string): Viewer {
  return viewer ?? redirect(withSearch('/sign-in', { next: path }));
}
