import { LEAGUE_IN_ANSWER, LEAGUE_IN_KEY } from '@throwdown/access';
import { keepSquadsApart, type Stage } from '@throwdown/competition';
import { findEach, type Queryable, sql } from '@throwdown/database';
import type { StreamKind, Unit } from '@throwdown/event-log';
import type { EventDefinitions, EventOf } from '@throwdown/kernel';
import { findCurrentPlayers } from '@throwdown/leagues';
import { lookup } from '@throwdown/runtime';
import { OrderedMap } from 'immutable';
import { z } from 'zod';

export const squadEvents = {
  SquadsChanged: {
    description: "Players joined or left a season's squads, or their rules changed.",
    data: z.object({
      seasonId: z.string(),
      best: z.int().describe("How many of each squad's players count in a squad table."),
      keepApart: z.boolean().describe('Whether draws keep squad-mates apart early.'),
      moves: z.array(z.object({ playerId: z.string(), squadId: z.string().nullable() })),
      byAccountId: z.string().nullable(),
    }),
  },
  SquadRenamed: {
    description: 'A squad was given another name.',
    data: z.object({ seasonId: z.string(), squadId: z.string(), byAccountId: z.string().nullable() }),
  },
} satisfies EventDefinitions;

export type SquadEvent = EventOf<typeof squadEvents>;

export interface Squads {
  readonly best: number;
  readonly keepApart: boolean;
  /** Each player's squad, under the id that they had when they joined it. */
  readonly members: OrderedMap<string, string>;
}

/** It has the id of its season. */
export const squadStream: StreamKind<Squads, SquadEvent> = {
  type: 'squads',
  initial: { best: 3, keepApart: true, members: OrderedMap() },
  evolve(squads, { type, data }) {
    if (type === 'SquadRenamed') return squads;
    const members = data.moves.reduce(
      (all, { playerId, squadId }) => (squadId === null ? all.delete(playerId) : all.set(playerId, squadId)),
      squads.members,
    );
    return { best: data.best, keepApart: data.keepApart, members };
  },
};

/** Each player's squad, by who they now are. One who has none takes that of a duplicate who was merged into them. */
export function membersAs({ members }: Squads, currentId: (playerId: string) => string): Map<string, string> {
  return new Map([...members].map(([id, squadId]) => [currentId(id), members.get(currentId(id)) ?? squadId]));
}

export async function currentMembers(db: Queryable, squads: Squads): Promise<Map<string, string>> {
  const ids = [...squads.members.keys()];
  const players = ids.length === 0 ? [] : await findCurrentPlayers(db, ids);
  const current = new Map(ids.map((id, index) => [id, players[index]?.id]));
  return membersAs(squads, (id) => current.get(id) ?? id);
}

export interface SquadName {
  readonly id: string;
  readonly leagueId: string;
  readonly seasonId: string;
  readonly name: string;
}

export function findSquadNames(db: Queryable, seasonId: string): Promise<SquadName[]> {
  return db.query<SquadName>(
    sql`select * from squads where season_id = ${seasonId} order by lower(name), id`,
  );
}

export const SquadNames = lookup(LEAGUE_IN_ANSWER, ({ db }, ids: readonly string[]) =>
  findEach<SquadName>(db, sql`select * from squads`, 'id', ids),
);

export interface SeasonSquads extends Omit<Squads, 'members'> {
  readonly members: ReadonlyMap<string, string>;
  readonly names: readonly SquadName[];
}

export const SquadsOfSeason = lookup(
  LEAGUE_IN_KEY,
  async ({ db, log }, keys: readonly { seasonId: string; leagueId: string }[]) => {
    const found = await log.load(
      squadStream,
      keys.map(({ seasonId }) => seasonId),
    );
    return Promise.all(
      keys.map(async ({ seasonId }, index): Promise<SeasonSquads> => {
        const squads = found[index]?.state ?? squadStream.initial;
        const names = squads.members.isEmpty() ? [] : await findSquadNames(db, seasonId);
        return { ...squads, members: await currentMembers(db, squads), names };
      }),
    );
  },
);

export async function withSquadsApart(unit: Unit, stage: Stage, seeds: string[]): Promise<string[]> {
  const squads = await unit.load(squadStream, stage.seasonId);
  if (!squads.keepApart || squads.members.isEmpty()) return seeds;
  const members = await currentMembers(unit, squads);
  return keepSquadsApart(stage, seeds, (playerId) => members.get(playerId));
}

/** A mark by which a subscription knows that a season's squads have changed. */
export const SquadVersions = lookup(
  LEAGUE_IN_KEY,
  async ({ log }, keys: readonly { seasonId: string; leagueId: string }[]) =>
    (
      await log.load(
        squadStream,
        keys.map(({ seasonId }) => seasonId),
      )
    ).map((found) => found?.version ?? 0),
);
