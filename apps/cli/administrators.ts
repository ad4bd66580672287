import { SYSTEM } from '@throwdown/access';
import { findAccountByEmail } from '@throwdown/accounts';
import { AddAdministrator, administrators, RemoveAdministrator } from '@throwdown/administration';
import type { Platform } from '@throwdown/runtime';
import { StartupError } from '@throwdown/settings';

export type AdministratorsTask =
  { readonly action: 'list' } | { readonly action: 'add' | 'remove'; readonly email: string };

export async function manageAdministrators(platform: Platform, task: AdministratorsTask): Promise<string> {
  if (task.action === 'list') {
    const lines = (await administrators(platform.db)).map(({ email, name }) => `${email}\t${name}`);
    return lines.join('\n') || 'The site has no administrator. Add one with "throwdown admin add EMAIL".';
  }
  const account = await findAccountByEmail(platform.db, task.email);
  if (!account)
    throw new StartupError('No account has that address. Its owner must sign up on the site first.');
  const adds = task.action === 'add';
  const done = await platform.command(
    adds ? AddAdministrator : RemoveAdministrator,
    { accountId: account.id },
    SYSTEM,
  );
  if (!done.ok) throw new StartupError(done.error.message);
  return `${account.email} is ${adds ? 'an administrator, and can open /admin' : 'not an administrator'}.`;
}
