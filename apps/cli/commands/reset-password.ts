import type { Command } from 'commander';

export function resetPassword(program: Command): void {
  program
    .command('reset-password')
    .summary('print a link that sets a new password')
    .description("Prints a link with which an account's owner sets a new password. It works once.")
    .argument('<email>', 'the address that the account signs in with')
    .action(async (email: string) => (await import('../tasks')).runTask({ name: 'reset-password', email }));
}
