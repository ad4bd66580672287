import { setTimeout as sleep } from 'node:timers/promises';
import { awaitProjected } from '@throwdown/consumers';
import { sql } from '@throwdown/database';
import { decodePosition, type Position } from '@throwdown/event-log';
import type { Platform } from '@throwdown/runtime';
import { LRUCache } from 'lru-cache';

// Past this a query is answered from what there is: with a worker down, old standings are better than none.
const WAIT_MS = 2000;
// Reactors signal nothing when they have found nothing to do, so they are polled.
const POLL_MS = 15;
const REMEMBERED_MS = 10_000;
const LEAGUES_PER_ADDRESS = 8;

/** Whether a reactor that readers wait for has yet to answer an event up to this position. */
async function isUnanswered({ db, features }: Platform, { leagueId, position }: Position): Promise<boolean> {
  for (const { name, handles } of features.flatMap(({ awaitedReactors = [] }) => awaitedReactors)) {
    const unanswered = await db.query(sql`
      select from events
      where league_id = ${leagueId} and type = any(${handles}::text[]) and not imported
        and position <= ${position} and position > coalesce(
          (select position from checkpoints where league_id = ${leagueId} and consumer = ${name}), 0)
      limit 1`);
    if (unanswered.length > 0) return true;
  }
  return false;
}

/** Waits a short while until reads show a write and what follows from it, such as a stage's next round. False if they do not. */
async function awaitShown(platform: Platform, written: Position): Promise<boolean> {
  const end = performance.now() + WAIT_MS;
  const left = (): number => end - performance.now();
  if (!(await awaitProjected(platform, platform.projections, written, WAIT_MS))) return false;
  if (!(await isUnanswered(platform, written))) return true;
  do await sleep(POLL_MS);
  while (left() > 0 && (await isUnanswered(platform, written)));
  const [position = 0] = await platform.log.heads([written.leagueId]);
  return left() > 0 && awaitProjected(platform, platform.projections, { ...written, position }, left());
}

/** Whether a read that has waited its time for a league's tables is to wait as long again. */
export type WaitsOn = (leagueId: string, waitedMs: number) => boolean;

interface Write {
  readonly position: Position;
  shown?: Promise<boolean>;
}

/**
 * The latest writes from each address, so that a client that sends no position still reads its own. It goes by
 * address because a script writes with several tokens and reads with none. Each api process knows only its own.
 */
export class OwnWrites {
  private readonly byAddress = new LRUCache<string, Map<string, Write>>({ max: 100_000, ttl: REMEMBERED_MS });

  /** Positions that reads are known to show. A page sends the same one with each of its queries. */
  private readonly showing = new LRUCache<string, true>({ max: 10_000 });

  constructor(
    private readonly platform: Platform,
    private readonly waitsOn?: WaitsOn,
  ) {}

  note(address: string, encoded: string): void {
    const position = decodePosition(encoded);
    if (!position) return;
    const writes = this.byAddress.get(address) ?? new Map<string, Write>();
    // A retry is answered with its first position, which may be an old one.
    if ((writes.get(position.leagueId)?.position.position ?? -1) >= position.position) return;
    writes.delete(position.leagueId);
    writes.set(position.leagueId, { position });
    const [oldest = ''] = writes.keys();
    if (writes.size > LEAGUES_PER_ADDRESS) writes.delete(oldest);
    this.byAddress.set(address, writes);
  }

  /** Waits for one position alone. */
  async reached(encoded: string): Promise<void> {
    const position = this.showing.has(encoded) ? null : decodePosition(encoded);
    if (position && (await this.wait(position))) this.showing.set(encoded, true);
  }

  pending(address: string): boolean {
    return (this.byAddress.get(address)?.size ?? 0) > 0;
  }

  /** Each write is waited for once, however many read after it. */
  async shown(address: string): Promise<void> {
    const writes = this.byAddress.get(address) ?? new Map<string, Write>();
    await Promise.all(
      [...writes].map(
        ([leagueId, write]) =>
          (write.shown ??= this.wait(write.position).finally(() => {
            if (writes.get(leagueId) === write) writes.delete(leagueId);
          })),
      ),
    );
  }

  private async wait(written: Position): Promise<boolean> {
    for (let waitedMs = WAIT_MS; ; waitedMs += WAIT_MS) {
      if (await awaitShown(this.platform, written)) return true;
      if (!this.waitsOn?.(written.leagueId, waitedMs)) return false;
    }
  }
}
