import type { Chore } from '@throwdown/consumers';
import { insertRows, type Queryable, sql } from '@throwdown/database';
import type { Platform } from '@throwdown/runtime';
import DataLoader from 'dataloader';
import { LONGEST_LOOK_MS, PRESENCE_MS } from '../limits';
import { listTopic } from '../page/list';

/** One board in front of one player. */
interface Presence {
  readonly id: string;
  readonly leagueId: string;
  readonly matchId: string;
  readonly playerId: string;
}

/** The boards that one api process knows to be in view. Workers read them from the table. */
export class Presences {
  private static readonly ofSite = new WeakMap<Platform, Presences>();

  private readonly open = new Map<string, Presence>();
  private readonly beganAt = new WeakMap<Presence, number>();
  // A roomful of players arrives at once, and shares a statement.
  private readonly saves = new DataLoader((changed: readonly Presence[]) => this.save(changed), {
    cache: false,
    batchScheduleFn: setImmediate,
  });

  private constructor(private readonly platform: Platform) {}

  static of(platform: Platform): Presences {
    const presences = Presences.ofSite.get(platform) ?? new Presences(platform);
    Presences.ofSite.set(platform, presences);
    return presences;
  }

  async begin(presence: Presence): Promise<void> {
    this.open.set(presence.id, presence);
    this.beganAt.set(presence, this.platform.clock.now());
    await this.saves.load(presence);
  }

  async end(id: string): Promise<void> {
    const presence = this.open.get(id);
    this.open.delete(id);
    if (presence) await this.saves.load(presence);
  }

  get renewal(): Chore {
    const { db, clock } = this.platform;
    return {
      name: 'renew presences',
      everyMs: PRESENCE_MS / 3,
      run: async () => {
        for (const [id, presence] of this.open)
          if ((this.beganAt.get(presence) ?? 0) + LONGEST_LOOK_MS < clock.now()) this.open.delete(id);
        if (this.open.size === 0) return;
        await db.query(sql`
          update presences set until = ${new Date(clock.now() + PRESENCE_MS)}
          where id = any(${[...this.open.keys()]}::text[]) and not ended`);
      },
    };
  }

  /** Whoever comes to a board has seen what they were told about its match. */
  private async save(changed: readonly Presence[]): Promise<null[]> {
    const { db, clock, signals } = this.platform;
    const rows = [...new Set(changed)].map((presence) => {
      const ended = !this.open.has(presence.id);
      return { ...presence, ended, until: new Date(clock.now() + (ended ? 0 : PRESENCE_MS)) };
    });
    const read = await db.query<{ accountId: string }>(sql`
      with saved as (
        ${insertRows('presences', rows)}
        on conflict (id) do update set until = excluded.until, ended = excluded.ended where not presences.ended
        returning *
      )
      update notifications n set read = true from saved
      where not saved.ended and not n.read
        and (n.league_id, n.player_id, n.match_id) = (saved.league_id, saved.player_id, saved.match_id)
      returning n.account_id`);
    for (const { accountId } of read) signals.send(listTopic(accountId));
    return changed.map(() => null);
  }
}

/** Gives a way to ask until when one of these players last had a match before them. That is ahead, if they still do. */
export async function lastLooks(
  db: Queryable,
  playerIds: readonly string[],
): Promise<(playerId: string | null, matchId: string | null) => number> {
  const rows = await db.query<{ playerId: string; matchId: string; until: Date }>(sql`
    select player_id, match_id, max(until) as until from presences
    where player_id = any(${playerIds}::text[]) group by 1, 2`);
  const looks = new Map(rows.map((row) => [`${row.playerId} ${row.matchId}`, row.until.getTime()]));
  return (playerId, matchId) => looks.get(`${playerId} ${matchId}`) ?? -Infinity;
}
