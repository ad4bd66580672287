import type { Command } from 'commander';
import type { AdministratorsTask } from '../administrators';

const run = async (task: AdministratorsTask): Promise<void> =>
  (await import('../tasks')).runTask({ name: 'admin', ...task });

export function admin(program: Command): void {
  const group = program
    .command('admin')
    .summary("list, add or remove the site's administrators")
    .description(
      'Administrators look after leagues, accounts and reports at /admin. The site may be running.',
    );
  group
    .command('list')
    .description('print the administrators')
    .action(() => run({ action: 'list' }));
  group
    .command('add')
    .description('make an account an administrator')
    .argument('<email>', 'the address that the account signs in with')
    .action((email: string) => run({ action: 'add', email }));
  group
    .command('remove')
    .description('make an administrator an ordinary account')
    .argument('<email>', 'the address that the account signs in with')
    .action((email: string) => run({ action: 'remove', email }));
}
