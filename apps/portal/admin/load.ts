import { forbidden } from 'next/navigation';
import { signedIn } from '@/account/load';
import { query } from '@/api/server';
import { ShellQuery } from '@/generated/graphql';

/** What only administrators are shown. Anyone else is asked to sign in, or is shown the not-allowed page. */
export async function forAdministrators<Shown>(administration: Shown | null): Promise<Shown> {
  if (administration) return administration;
  await signedIn((await query(ShellQuery, {})).viewer);
  return forbidden();
}
