import type { Command } from 'commander';
import { upTo } from '../whole-number';

const LONGEST_WAIT_SECONDS = 3600;

export function doctor(program: Command): void {
  program
    .command('doctor')
    .summary('check a site, and say what is wrong and what to do')
    .description(
      'Checks the settings, disk, database, broker, mail, judge, public address and newest backup of a site, which may be live. ' +
        'It sends one mail to MAIL_FROM, reads it back and deletes it. Exits with 1 if a line says FAIL.',
    )
    .option('--mail-wait <seconds>', 'how long the mail may take to arrive', upTo(LONGEST_WAIT_SECONDS), 60)
    .action(async ({ mailWait }: { mailWait: number }) => {
      const passed = await (await import('../doctor')).examineSite(mailWait * 1000);
      // A check that was given up may still hold a connection open.
      process.stdout.write('', () => process.exit(passed ? 0 : 1));
    });
}
