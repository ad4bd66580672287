// `throwdown doctor`: see docs/doctor.md.
import { setTimeout as sleep } from 'node:timers/promises';
import { readSettings, type Settings } from '@throwdown/settings';
import { describeFailure } from '../failure';
import { checkAddress } from './address';
import { checkBroker } from './broker';
import { checkDatabase } from './database';
import { checkBackups, checkDisk } from './files';
import { fail, type Finding } from './finding';
import { checkJudge } from './judge';
import { askEmbeddedSite } from './live-site';
import { checkMail } from './mail';
import { checkSettings } from './settings';

/** Above every limit that a connection has of its own, so that a check can name its fault first. */
const PATIENCE_MS = 60_000;

function print(name: string, { level, text }: Finding): void {
  console.log(`${level.padEnd(5)} ${name.padEnd(9)} ${text.replace(/\s*\n\s*/g, ' ')}`);
}

/** Whatever goes wrong in a check is its finding, and spoils no other. */
function within(limitMs: number, check: () => Finding | Promise<Finding>): Promise<Finding> {
  const late = fail(
    `No answer in ${limitMs / 1000} seconds. Check that it runs, and any firewall on the way.`,
  );
  const found = Promise.resolve()
    .then(check)
    .catch((error: unknown) => fail(describeFailure(error)));
  return Promise.race([found, sleep(limitMs, late)]);
}

/** Runs every check at once, and prints a line for each in a fixed order. False if any has failed. */
export async function examineSite(mailWaitMs: number): Promise<boolean> {
  let settings: Settings;
  try {
    settings = readSettings(process.env);
  } catch (error) {
    print('Settings', fail(`${describeFailure(error)} Nothing else can be checked until that is put right.`));
    return false;
  }

  const live = askEmbeddedSite(settings);
  // A site that cannot be asked is the database's finding, and a hung one must not hold up the first line.
  const differences = Promise.race([live.catch(() => null), sleep(PATIENCE_MS / 2, null)]);
  const checks = {
    Settings: within(PATIENCE_MS, async () => checkSettings(settings, (await differences)?.differing ?? [])),
    Disk: within(PATIENCE_MS, () => checkDisk(settings)),
    Database: within(PATIENCE_MS, async () => (await live)?.database ?? checkDatabase(settings)),
    Broker: within(PATIENCE_MS, () => checkBroker(settings)),
    Mail: within(PATIENCE_MS + mailWaitMs, () => checkMail(settings, mailWaitMs)),
    Judge: within(PATIENCE_MS, () => checkJudge(settings)),
    Address: within(PATIENCE_MS, () => checkAddress(settings)),
    // Reading a large one to its end takes a while.
    Backup: within(10 * PATIENCE_MS, () => checkBackups(settings)),
  };
  let passed = true;
  for (const [name, check] of Object.entries(checks)) {
    const finding = await check;
    print(name, finding);
    passed &&= finding.level !== 'FAIL';
  }
  return passed;
}
