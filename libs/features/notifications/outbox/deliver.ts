import { once } from 'node:events';
import { setImmediate as breathe, setTimeout as sleep } from 'node:timers/promises';
import type { Chore } from '@throwdown/consumers';
import type { Platform } from '@throwdown/runtime';
import DataLoader from 'dataloader';
import type { Channel, Outcome, Sender } from './channel';
import { OUTBOX_TOPIC } from './notify';
import { prepare, type Prepared } from './prepare';
import { type Change, claim, held, nextDueAt, retried, type Row, saveChanges, settled } from './queue';

/** In case a signal is lost. */
const LONGEST_SLEEP_MS = 5000;
/** How often the outbox is looked at while only slow deliveries are under way. */
const BUSY_LOOK_MS = 250;

async function attempt(
  { logger }: Platform,
  channel: Channel,
  sender: Sender,
  prepared: Prepared,
): Promise<Outcome> {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), channel.timeoutMs);
  try {
    const timedOut = once(limit.signal, 'abort').then((): Outcome => 'RETRY');
    return await Promise.race([sender.send({ ...prepared, signal: limit.signal }), timedOut]);
  } catch (err) {
    const about = { channel: channel.name, notice: prepared.items[0].notice.id };
    logger.error({ err, ...about }, 'A notice could not be sent, and will be tried again');
    return 'RETRY';
  } finally {
    clearTimeout(timer);
  }
}

function changeFor(row: Row, outcome: Outcome, now: number): Change {
  if (typeof outcome === 'object') return held(row, 'CHANNEL', outcome.holdUntil);
  return outcome === 'RETRY' ? retried(row, now) : settled(row, outcome);
}

/** Keeps the channel's places filled until nothing is due, so a delivery that hangs takes up only its own. */
async function drain(
  platform: Platform,
  channel: Channel,
  sender: Sender,
  stopped: () => boolean,
): Promise<void> {
  const { db, clock, logger } = platform;
  const { name, concurrency, interrupts } = channel;
  // Deliveries that end together are settled together.
  const saves = new DataLoader(
    async (changes: readonly Change[]) => saveChanges(db, name, changes).then(() => changes),
    { cache: false, batchScheduleFn: setImmediate },
  );
  const underWay = new Set<Promise<unknown>>();
  const start = (prepared: Prepared): void => {
    const delivery = attempt(platform, channel, sender, prepared)
      .then((outcome) =>
        Promise.all(prepared.items.map(({ notice }) => saves.load(changeFor(notice, outcome, clock.now())))),
      )
      .catch((err: unknown) => logger.warn({ err, channel: name }, 'A delivery could not be recorded'))
      .finally(() => underWay.delete(delivery));
    underWay.add(delivery);
  };

  try {
    for (; !stopped(); await breathe()) {
      const limit = concurrency - underWay.size;
      const rows = limit > 0 ? await claim(db, name, { now: clock.now(), limit, gather: interrupts }) : [];
      if (rows.length === 0 && underWay.size === 0) break;
      if (rows.length > 0) {
        const { deliveries, changes } = await prepare(platform, channel, rows);
        deliveries.forEach(start);
        await saveChanges(db, name, changes);
      }
      // Waiting for a batch to end, though not for long, makes the next claim a large one too.
      if (underWay.size > 0)
        await Promise.race([Promise.all(underWay), sleep(BUSY_LOOK_MS, null, { ref: false })]);
    }
  } finally {
    await Promise.all(underWay);
  }
}

/** Sends all that is due by a channel. If the channel cannot be used, it gives the time to rest. */
export async function deliverDue(
  platform: Platform,
  channel: Channel,
  stopped = (): boolean => false,
): Promise<{ readonly restMs: number } | null> {
  const sender = await channel.open(platform);
  if ('restMs' in sender) return sender;
  try {
    await drain(platform, channel, sender, stopped);
    return null;
  } finally {
    sender.close?.();
  }
}

/** A channel's loop. It sleeps until something is due or queued. */
export function deliveryChore(platform: Platform, channel: Channel): Chore {
  let [stopped, sleepMs, restUntil] = [false, 0, 0];
  return {
    name: `notify by ${channel.name.toLowerCase()}`,
    everyMs: () => sleepMs,
    wakeBy(wake) {
      const stopListening = platform.signals.on(OUTBOX_TOPIC, wake);
      return () => {
        stopped = true;
        stopListening();
      };
    },
    async run() {
      sleepMs = restUntil - performance.now();
      if (sleepMs > 0) return;
      sleepMs = LONGEST_SLEEP_MS;
      const untilDue = (await nextDueAt(platform.db, channel.name)) - platform.clock.now();
      if (untilDue > 0) {
        sleepMs = Math.min(untilDue, LONGEST_SLEEP_MS);
        return;
      }
      sleepMs = (await deliverDue(platform, channel, () => stopped))?.restMs ?? 0;
      restUntil = performance.now() + sleepMs;
    },
  };
}
