// The mail that confirms a deletion. The outbox knows people only by their accounts, so it waits in a table of its own.
import type { Chore } from '@throwdown/consumers';
import { sql } from '@throwdown/database';
import { newId, type Unit } from '@throwdown/event-log';
import { MINUTE } from '@throwdown/kernel';
import type { Platform } from '@throwdown/runtime';
import { linkTo } from '@throwdown/settings';
import { farewellMail } from '../templates/compose';
import { OutgoingServer } from './outgoing-server';

const TOPIC = 'mail/farewells';
/** Longer than a sending can take, so that two workers do not both send it. */
const RETRY_MS = 10 * MINUTE;

export async function queueFarewell(unit: Unit, address: string): Promise<void> {
  const now = new Date(unit.now);
  await unit.query(sql`insert into mail_farewells values (${newId()}, ${address}, ${now}, ${now})`);
  unit.signal(TOPIC);
}

/** False if none was due, or the server cannot be used. */
async function sendNext(platform: Platform): Promise<boolean> {
  const { db, clock, settings } = platform;
  const now = clock.now();
  // A minute early, in case the api's clock is ahead of this one.
  const [due] = await db.query<{ id: string; address: string }>(sql`
    update mail_farewells set due_at = ${new Date(now + MINUTE + RETRY_MS)} where id = (
      select id from mail_farewells where due_at <= ${new Date(now + MINUTE)} limit 1 for update skip locked)
    returning id, address`);
  const smtp = due && (await OutgoingServer.open(platform));
  if (!due || !smtp) return false;
  try {
    const sent = await smtp.send(farewellMail(due.address, linkTo(settings, '/')), null);
    if (sent.ok || sent.final) await db.query(sql`delete from mail_farewells where id = ${due.id}`);
    return true;
  } finally {
    smtp.close();
  }
}

export function farewellChore(platform: Platform): Chore {
  let more = false;
  return {
    name: 'confirm deletions',
    everyMs: () => (more ? 0 : MINUTE),
    wakeBy: (wake) => platform.signals.on(TOPIC, wake),
    async run() {
      more = false;
      more = await sendNext(platform);
    },
  };
}
