import { groupBy } from '@throwdown/kernel';
import type { Platform } from '@throwdown/runtime';
import { Loader } from '../loader';
import { findPeople, type Person } from '../people/people';
import { lastLooks } from '../people/presence';
import { kindOf, write, zoneOf } from '../writing';
import type { Channel, Delivery, Item } from './channel';
import { type Group, inDeliveries, summaryOf } from './digest';
import { type Change, held, released, retried, type Row, settled } from './queue';
import { sendingTime } from './timing';

export type Prepared = Omit<Delivery, 'signal'>;

interface Batch {
  readonly channel: Channel;
  readonly loader: Loader;
  readonly now: number;
}

/** A reminder that was claimed early, to share a delivery, goes back to wait for its own time. */
function unsent(row: Row, now: number): Change {
  return row.dueAt.getTime() > now ? released(row) : settled(row, 'DROPPED');
}

async function judge(
  { channel, loader, now }: Batch,
  row: Row,
  person: Person | null,
  lookedUntil: number,
): Promise<Item | Change> {
  if (row.expiresAt.getTime() <= now) return settled(row, row.attempts > 0 ? 'FAILED' : 'DROPPED');
  if (!person) return unsent(row, now);
  const newsAt = row.newsAt.getTime();
  const seen = lookedUntil > newsAt;
  const optional = channel.interrupts && kindOf(loader.platform, row.kind).topic !== null;
  if (optional && seen) return unsent(row, now);
  const message = await write(loader, channel.name, person, row);
  if (!message || message.outdated) return unsent(row, now);
  if (optional) {
    const { quietFrom, quietUntil, digestAt } = person.preferences;
    const zone = await zoneOf(loader, person, row);
    const day = { quietFrom, quietUntil, digestAt: channel.name === 'MAIL' ? digestAt : null, zone };
    const at = sendingTime(
      day,
      { urgent: row.urgent, newsAt, deadline: row.deadline?.getTime() ?? null },
      now,
    );
    if (at > now) return row.dueAt.getTime() > now ? released(row) : held(row, 'PERSON', at);
  }
  return { notice: row, person, message, seen };
}

function deliveryOf(loader: Loader, items: Group): Prepared {
  const [{ person, notice }] = items;
  return {
    person,
    items,
    message: summaryOf(items),
    thread: items.length === 1 ? notice.thread : 'digest',
    urgent: notice.urgent,
    expiresAt: Math.max(...items.map((item) => item.notice.expiresAt.getTime())),
    loader,
  };
}

/** Turns claimed rows into deliveries, and says what becomes of the rows that make none. */
export async function prepare(
  platform: Platform,
  channel: Channel,
  rows: readonly Row[],
): Promise<{ deliveries: Prepared[]; changes: Change[] }> {
  const { db, clock, logger } = platform;
  const batch = { channel, loader: new Loader(platform), now: clock.now() };
  const { loader, now } = batch;
  const people = await findPeople(db, rows);
  const lookedUntil = await lastLooks(
    db,
    people.flatMap((person) => person?.playerId ?? []),
  );
  const judged = await Promise.all(
    rows.map((row, index) => {
      const person = people[index] ?? null;
      return judge(batch, row, person, lookedUntil(person?.playerId ?? null, row.matchId)).catch(
        (err: unknown) => {
          logger.error({ err, notice: row.id }, 'A notice could not be written, and will be tried again');
          return retried(row, now);
        },
      );
    }),
  );

  const changes = judged.filter((each) => 'state' in each);
  const toSend = judged.filter((each) => 'message' in each);
  const byPerson = groupBy(toSend, ({ person }) => person.owner);
  const standsAlone = ({ notice }: Item): boolean =>
    !channel.interrupts || notice.urgent || kindOf(platform, notice.kind).topic === null;
  const deliveries: Prepared[] = [];
  for (const group of [...byPerson.values()].flatMap((items) => inDeliveries(items, standsAlone))) {
    if (group.some(({ notice }) => notice.dueAt.getTime() <= now)) deliveries.push(deliveryOf(loader, group));
    else changes.push(...group.map(({ notice }) => released(notice)));
  }
  return { deliveries, changes };
}
