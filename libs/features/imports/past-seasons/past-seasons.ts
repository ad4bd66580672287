import { LEAGUE_IN_ANSWER, LEAGUE_IS_KEY } from '@throwdown/access';
import { findEach, inGroups, insertRows, type Queryable, sql } from '@throwdown/database';
import { newId, type Unit } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { DAY, ok, refuse, type Result } from '@throwdown/kernel';
import { addPlayers, checkPlayers, findPlayersByName, nameKey, recordInLeague } from '@throwdown/leagues';
import { command, inLeague, type LeagueFinder, lookup, readLine } from '@throwdown/runtime';

export interface PastSeason {
  readonly id: string;
  readonly leagueId: string;
  readonly name: string;
  readonly year: number;
  readonly championIds: readonly string[];
}

const MAX_SEASONS = 1000;
const MAX_CHAMPIONS = 10;
const FIRST_YEAR = 1800;
const NO_SUCH_SEASON = refuse('NOT_FOUND', 'There is no such past season.', 'pastSeasonId');

function findPastSeasons(db: Queryable, ids: readonly string[]): Promise<(PastSeason | null)[]> {
  return findEach<PastSeason>(db, sql`select * from past_seasons`, 'id', ids);
}

function pastSeasonsOf(db: Queryable, leagueIds: readonly string[]): Promise<PastSeason[]> {
  return db.query<PastSeason>(sql`
    select * from past_seasons where league_id = any(${leagueIds}::text[]) order by year desc, name collate "C", id`);
}

export const PastSeasons = lookup(LEAGUE_IN_ANSWER, ({ db }, ids: readonly string[]) =>
  findPastSeasons(db, ids),
);

export const LeaguePastSeasons = lookup(LEAGUE_IS_KEY, async ({ db }, leagueIds: readonly string[]) =>
  inGroups(leagueIds, await pastSeasonsOf(db, leagueIds), ({ leagueId }) => leagueId),
);

async function championsNamed(unit: Unit, typed: string | null | undefined): Promise<Result<string[]>> {
  if (!typed?.trim()) return ok([]);
  const name = readLine(typed, 'name');
  if (!name.ok) return refuse(name.error.code, name.error.message, 'championName');
  const [players = []] = await findPlayersByName(unit, unit.leagueId, [name.value]);
  if (players.length > 1)
    return refuse(
      'AMBIGUOUS_PLAYER',
      'Several players have that name. Pick the one who is meant.',
      'championName',
    );
  return players.length > 0 ? ok(players.map(({ id }) => id)) : addPlayers(unit, [{ name: name.value }]);
}

export const AddPastSeason = command(
  'ORGANIZER',
  inLeague,
  ({ log }, input: Schema.PastSeasonAddInput, caller) =>
    log.append(input.leagueId, caller, async (unit) => {
      const { leagueId, year } = input;
      const name = readLine(input.name, 'name');
      if (!name.ok) return name;
      const thisYear = new Date(unit.now + DAY).getUTCFullYear();
      if (year < FIRST_YEAR || year > thisYear)
        return refuse('OUT_OF_RANGE', `The year is from ${FIRST_YEAR} to ${thisYear}.`, 'year');
      const others = await pastSeasonsOf(unit, [leagueId]);
      if (others.length >= MAX_SEASONS)
        return refuse('LIMIT_REACHED', 'A league can have 1,000 past seasons.');
      if (others.some((other) => other.year === year && nameKey(other.name) === nameKey(name.value)))
        return refuse(
          'DUPLICATE_SEASON',
          'That season is already on the list. To change it, delete it first.',
          'name',
        );

      const named = await championsNamed(unit, input.championName);
      if (!named.ok) return named;
      const championIds = [...new Set([...(input.championIds ?? []), ...named.value])];
      if (championIds.length === 0 || championIds.length > MAX_CHAMPIONS)
        return refuse(
          'OUT_OF_RANGE',
          `Name its champion, or up to ${MAX_CHAMPIONS} who shared the title.`,
          'championIds',
        );
      const stranger = await checkPlayers(unit, leagueId, championIds, 'championIds');
      if (stranger) return stranger;
      const id = newId();
      await unit.send(insertRows('past_seasons', [{ id, leagueId, name: name.value, year, championIds }]));
      const data = { pastSeasonId: id, year, championIds, byAccountId: caller.accountId };
      await recordInLeague(unit, [{ type: 'PastSeasonAdded', data }]);
      return ok({ pastSeasonId: id });
    }),
);

const ofPastSeason: LeagueFinder<Schema.PastSeasonDeleteInput> = {
  missing: NO_SUCH_SEASON,
  find: async ({ db }, { pastSeasonId }) => (await findPastSeasons(db, [pastSeasonId]))[0]?.leagueId ?? null,
};

export const DeletePastSeason = command(
  'ORGANIZER',
  ofPastSeason,
  ({ log }, { pastSeasonId }: Schema.PastSeasonDeleteInput, caller) =>
    log.append(caller.leagueId, caller, async (unit) => {
      const [season] = await findPastSeasons(unit, [pastSeasonId]);
      if (!season) return NO_SUCH_SEASON;
      await unit.send(sql`delete from past_seasons where id = ${pastSeasonId}`);
      const data = {
        pastSeasonId,
        year: season.year,
        championIds: [...season.championIds],
        byAccountId: caller.accountId,
      };
      await recordInLeague(unit, [{ type: 'PastSeasonDeleted', data }]);
      return ok({ pastSeasonId });
    }),
);
