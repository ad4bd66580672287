// What the rules said before each change. It is prose, so an event has only its id, and a name in it can be blanked.
import { LEAGUE_IN_KEY } from '@throwdown/access';
import { selectEach, sql } from '@throwdown/database';
import { newId, type Unit } from '@throwdown/event-log';
import { lookup } from '@throwdown/runtime';

const MOST_KEPT = 100;

/** Either is empty if there was no page. */
interface RulesChange {
  readonly before: string;
  readonly after: string;
}

export async function keepFormerRules(unit: Unit, text: string): Promise<string> {
  const id = newId();
  await unit.query(sql`
    with kept as (
      insert into former_rules (id, league_id, number, text)
      select ${id}, ${unit.leagueId}, coalesce(max(number), 0) + 1, ${text}
      from former_rules where league_id = ${unit.leagueId} returning number)
    delete from former_rules
    where league_id = ${unit.leagueId} and number <= (select number from kept) - ${MOST_KEPT}`);
  return id;
}

const change = sql`
  select text as before, coalesce(
    (select text from former_rules where league_id = former.league_id and number = former.number + 1),
    (select text from league_rules where league_id = former.league_id), '') as after
  from former_rules former where id = k.filter->>'id' and league_id = k.filter->>'leagueId'`;

/** By the id of the text that it replaced. Null once that is no longer kept. */
export const RulesChanges = lookup(
  LEAGUE_IN_KEY,
  async ({ db }, keys: readonly { id: string; leagueId: string }[]) =>
    (await selectEach<RulesChange>(db, keys, change)).map(([found]) => found ?? null),
);
