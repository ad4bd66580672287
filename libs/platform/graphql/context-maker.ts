import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import { accessTopic, ANONYMOUS, type Caller, holds, SYSTEM } from '@throwdown/access';
import type { Idempotency } from '@throwdown/event-log';
import type { Lookup, Platform } from '@throwdown/runtime';
import { linkTo } from '@throwdown/settings';
import DataLoader from 'dataloader';
import type { Context } from './context';
import { setSessionCookie } from './http/credentials';
import { OwnWrites, type WaitsOn } from './own-writes';
import { noSuchLeague, readsMaker } from './reads';
import { live } from './sockets/live';
import { checkText } from './text';

/** Finds who holds each token, or null. */
export type Identify = Lookup<string, Caller | null>;

/** Lets shared work see what its resolvers do. */
export interface Watcher {
  readonly onAskedWho?: () => void;
  readonly onRefresh?: () => void;
  /** It read a league that not everyone may. Whoever is given the result must be checked for that league. */
  readonly onClosedLeague?: (leagueId: string) => void;
  /** Someone may have lost a league that a subscription follows, though what it shows may be the same. */
  readonly onAccessChanged?: () => void;
}

interface Visit extends Watcher {
  readonly token: string | null;
  readonly address: string;
  readonly userAgent?: string | undefined;
  /** The request is for a calendar, which is all that a calendar's key opens. */
  readonly forCalendar?: boolean;
  readonly response?: ServerResponse | undefined;
  /** The `Throwdown-Position` header. With one, even one that is no position, the address's writes are not waited for. */
  readonly position?: string | undefined;
}

export function contextMaker(
  platform: Platform,
  identify: Identify,
  waitsOn?: WaitsOn,
): (visit: Visit) => Context {
  const { settings, clock, log, signals } = platform;
  // Shared by all requests and never cached: a rush of throws costs one query, and a revoked token stops at once.
  const callers = new DataLoader((tokens: readonly string[]) => platform.query(identify, tokens), {
    cache: false,
    batchScheduleFn: setImmediate,
  });
  const ownWrites = new OwnWrites(platform, waitsOn);
  const readsFor = readsMaker(platform);

  async function holderOf(token: string, forCalendar = false): Promise<Caller> {
    let holder = await callers.load(token);
    for (const feature of platform.features) {
      if (!holder && feature.identify) holder = await feature.identify(platform, token);
    }
    return !holder || (holder.key?.calendarsOnly && !forCalendar) ? ANONYMOUS : holder;
  }

  return (visit) => {
    const { address, response, forCalendar, onAskedWho, onRefresh, onClosedLeague, onAccessChanged } = visit;
    let { token, position: sent } = visit;
    let known: Promise<Caller> | undefined;
    let idempotency: Idempotency | undefined;
    let reached: Promise<void> | undefined;
    let requestId: string | undefined;
    let reads = readsFor(mayReadOne);
    const leaguesRead = new Set<string>();

    function caller(): Promise<Caller> {
      onAskedWho?.();
      return (known ??= token ? holderOf(token, forCalendar) : Promise.resolve(ANONYMOUS));
    }

    async function mayReadOne(leagueId: string): Promise<boolean> {
      const asShared = async (): Promise<Caller> => (onClosedLeague?.(leagueId), SYSTEM);
      const allowed = await platform.mayRead(leagueId, onClosedLeague ? asShared : caller);
      if (allowed) leaguesRead.add(leagueId);
      return allowed;
    }

    async function mayRead(leagueIds: Iterable<string>): Promise<boolean> {
      return (await Promise.all([...leagueIds].map(mayReadOne))).every(Boolean);
    }

    function refresh(): void {
      onRefresh?.();
      reads = readsFor(mayReadOne);
      known = undefined;
    }

    return {
      settings,
      epoch: log.epoch,
      address,
      caller,
      refresh,
      mayRead,
      now: () => clock.now(),
      link: (path) => linkTo(settings, path),
      holds: async (role, place) => holds(await caller(), role, place),
      query: (type, input) => reads.query(type, input),
      load: (type, key) => reads.load(type, key),
      require: (type, key, what) => reads.require(type, key, what),
      async command(type, input) {
        const refusal = checkText(input);
        if (refusal) return refusal;
        const request = {
          address,
          userAgent: visit.userAgent,
          idempotency,
          requestId: (requestId ??= randomUUID()),
        };
        const sender = await caller();
        const result = await platform.command(type, input, Object.assign({}, sender, request));
        if (result.ok && sender.link) await sender.link.onUse?.();
        const position = result.ok && (result.value as { position?: unknown } | null)?.position;
        if (typeof position !== 'string') return result;
        ownWrites.note(address, position);
        // The rest of the request, such as this mutation's payload, reads what it has just written.
        if (sent !== undefined) [sent, reached] = [position, undefined];
        return result;
      },
      catchUp: () => (sent === undefined ? ownWrites.shown(address) : (reached ??= ownWrites.reached(sent))),
      isBehind: () => sent === undefined && ownWrites.pending(address),
      live(topics, read, quietMs) {
        const leagueIds = [...leaguesRead];
        const access = leagueIds.map(accessTopic);
        async function readAnew(signalled: readonly string[]): ReturnType<typeof read> {
          refresh();
          if (!(await mayRead(leagueIds))) throw noSuchLeague();
          if (access.some((topic) => signalled.includes(topic))) onAccessChanged?.();
          return read();
        }
        return live(signals, [...topics, ...access], readAnew, quietMs);
      },
      setSession(session) {
        token = session?.token ?? null;
        if (response) setSessionCookie(response, settings, session);
      },
      useKey(next) {
        idempotency = next;
      },
    };
  };
}
