import { asPlayer, SYSTEM } from '@throwdown/access';
import { Consumers, ringAlarms } from '@throwdown/consumers';
import { sql } from '@throwdown/database';
import { newId } from '@throwdown/event-log';
import { type GameId, ok, unwrap } from '@throwdown/kernel';
import { addPlayers, FoundLeague } from '@throwdown/leagues';
import { StartMatch, SubmitThrow } from '@throwdown/matches';
import { digest, type Platform } from '@throwdown/runtime';
import { check } from './measure';

export interface Throw {
  readonly matchId: string;
  readonly playerId: string;
  readonly round: number;
  readonly choice: string;
}

/** A league of generated players, driven through the command bus. */
export class Club {
  private constructor(
    readonly platform: Platform,
    readonly leagueId: string,
    readonly slug: string,
    readonly playerIds: readonly string[],
  ) {}

  static async found(platform: Platform, size: number): Promise<Club> {
    const league = { name: 'Club', slug: newId(), timeZone: 'UTC' };
    const { leagueId } = unwrap(await platform.command(FoundLeague, league, SYSTEM));
    const people = Array.from({ length: size }, (_, index) => ({ name: `Player ${index + 1}` }));
    const added = await platform.log.append(leagueId, SYSTEM, async (unit) =>
      ok({ playerIds: unwrap(await addPlayers(unit, people)) }),
    );
    return new Club(platform, leagueId, league.slug, unwrap(added).playerIds);
  }

  /**
   * Gives each player an account whose token is the player's id, and makes the first an organizer. Signing up
   * would take minutes of hashing passwords.
   */
  async signIn(): Promise<void> {
    await this.platform.db.query(sql`
      with crowd as (
        select * from unnest(${this.playerIds}::text[], ${this.playerIds.map(digest)}::text[]) as given (id, hash)
      ), made as (
        insert into accounts select id, 'Player', id || '@example.org', '', now() from crowd
      ), claimed as (
        update players set account_id = id where league_id = ${this.leagueId}
      ), organizing as (
        insert into organizers values (${this.leagueId}, ${this.playerIds[0]})
      )
      insert into tokens (id, account_id, kind, hash, scopes, created_at)
      select id, id, 'session', hash, '{READ,PLAY,ORGANIZE}', now() from crowd`);
  }

  async startMatch(game: GameId, playerIds: readonly string[], closeEarly = true): Promise<string> {
    const input = { leagueId: this.leagueId, game, playerIds, closeEarly };
    return unwrap(await this.platform.command(StartMatch, input, SYSTEM)).matchId;
  }

  /** Starts a Diplomatic game whose round stays open, and gives a throw for each of its players. */
  async startRush(size = this.playerIds.length): Promise<Throw[]> {
    const playerIds = this.playerIds.slice(0, size);
    const matchId = await this.startMatch('DIPLOMATIC_RPS', playerIds, false);
    return playerIds.map((playerId, seat) => ({
      matchId,
      playerId,
      round: 1,
      choice: 'RPS'.charAt(seat % 3),
    }));
  }

  async throw({ playerId, matchId, round, choice }: Throw): Promise<void> {
    unwrap(
      await this.platform.command(SubmitThrow, { matchId, round, choice }, asPlayer(this.leagueId, playerId)),
    );
  }

  async events(): Promise<number> {
    return (await this.platform.log.heads([this.leagueId]))[0] ?? 0;
  }

  /** Does the worker's job until projections and reactors have seen all that they themselves set off. */
  async settle(): Promise<void> {
    const { leagueId, platform } = this;
    const consumers = consumersOf(platform);
    const kinds = platform.features.flatMap(({ alarms = [] }) => alarms);
    for (;;) {
      await consumers.follow(leagueId);
      // A large round starts in several units, each set off by an alarm.
      if ((await ringAlarms(platform, platform, kinds, platform.clock.now())) > 0) continue;
      const lag = (await consumers.lag()).filter((each) => each.leagueId === leagueId);
      if (lag.length === 0) return;
      for (const { consumer, error } of lag) check(error === null, `${consumer} not to stop with ${error}`);
    }
  }
}

export function consumersOf(platform: Platform): Consumers<Platform> {
  const reactors = platform.features.flatMap((feature) => feature.reactors ?? []);
  return new Consumers(platform, platform, platform.projections, reactors);
}

/** The item for a job, starting again from the first when they run out. */
export function nth<Item>(items: readonly Item[], index: number): Item {
  return items[index % items.length] as Item;
}
