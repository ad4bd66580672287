import { LEAGUE_IN_ANSWER } from '@throwdown/access';
import { findEach, insertRows, type Queryable, sql } from '@throwdown/database';
import type { DiplomaticStyle } from '@throwdown/diplomatic-strategies';
import type { Unit } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { ok, refuse, type Result } from '@throwdown/kernel';
import { addPlayers } from '@throwdown/leagues';
import { command, inLeague, lookup } from '@throwdown/runtime';
import type { WordBotLevel } from '@throwdown/word-strategies';

export const MAX_BOTS = 500;

export type BotLevel = WordBotLevel;

/** A player whom the site plays for. Each plays every game. */
export interface HouseBot {
  readonly playerId: string;
  readonly leagueId: string;
  /** Its skill in the games for two. */
  readonly level: BotLevel;
  /** Its conduct in Diplomatic RPS. */
  readonly style: DiplomaticStyle;
}

type NewBots = Omit<Schema.BotsAddInput, 'leagueId'>;

const NAMES = [
  'Flint',
  'Vellum',
  'Shears',
  'Basalt',
  'Papyrus',
  'Snips',
  'Granite',
  'Origami',
  'Clipper',
  'Slate',
  'Quire',
  'Nipper',
  'Marble',
  'Ream',
  'Pruner',
];

/** Styles are dealt in this order, so that a table of bots has a bloc, a crowd and someone to watch. */
const STYLES: readonly DiplomaticStyle[] = ['LOYALIST', 'FOLLOWER', 'LOYALIST', 'TRAITOR'];

/** In the order they were added. */
export function houseBotsOf(db: Queryable, leagueId: string): Promise<HouseBot[]> {
  return db.query<HouseBot>(sql`select * from house_bots where league_id = ${leagueId} order by number`);
}

export const HouseBots = lookup(LEAGUE_IN_ANSWER, ({ db }, ids: readonly string[]) =>
  findEach<HouseBot>(db, sql`select * from house_bots`, 'playerId', ids),
);

/** Adds bots to the unit's league, and gives their player ids. It does not check who is asking. */
export async function addHouseBots(unit: Unit, { count, level, style }: NewBots): Promise<Result<string[]>> {
  const wanted = count ?? 1;
  if (wanted < 1) return refuse('OUT_OF_RANGE', 'Add at least one bot.', 'count');
  const had = (await houseBotsOf(unit, unit.leagueId)).length;
  if (had + wanted > MAX_BOTS) {
    return refuse('LIMIT_REACHED', `A league can have ${MAX_BOTS} bots, and this one has ${had}.`, 'count');
  }

  // "Bot" is in the name so that it shows in mail and spreadsheets too.
  const names = Array.from({ length: wanted }, (_, index) => `${NAMES[(had + index) % NAMES.length]} Bot`);
  const added = await addPlayers(
    unit,
    names.map((name) => ({ name, kind: 'BOT' })),
  );
  if (!added.ok) return added;
  const rows = added.value.map((playerId, index) => ({
    playerId,
    leagueId: unit.leagueId,
    number: had + index,
    level: level ?? 'EXPERT',
    style: style ?? STYLES[(had + index) % STYLES.length],
  }));
  await unit.query(insertRows('house_bots', rows));
  return added;
}

export const AddBots = command('ORGANIZER', inLeague, ({ log }, input: Schema.BotsAddInput, caller) =>
  log.append(input.leagueId, caller, async (unit) => {
    const added = await addHouseBots(unit, input);
    return added.ok ? ok({ playerIds: added.value }) : added;
  }),
);
