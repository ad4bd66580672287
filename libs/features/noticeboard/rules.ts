import { LEAGUE_IS_KEY } from '@throwdown/access';
import { findEach, sql } from '@throwdown/database';
import type { Schema } from '@throwdown/graphql';
import { ok } from '@throwdown/kernel';
import { command, inLeague, lookup } from '@throwdown/runtime';
import { record } from './events';
import { keepFormerRules } from './former-rules';
import { readMarkdown } from './markdown';

export const MAX_RULES_LENGTH = 20_000;

export interface LeagueRules {
  readonly leagueId: string;
  readonly text: string;
  readonly editedAt: Date;
}

export const RulesOfLeagues = lookup(LEAGUE_IS_KEY, ({ db }, leagueIds: readonly string[]) =>
  findEach<LeagueRules>(db, sql`select * from league_rules`, 'leagueId', leagueIds),
);

export const UpdateRules = command(
  'ORGANIZER',
  inLeague,
  ({ log }, { leagueId, text }: Schema.LeagueRulesUpdateInput, caller) =>
    log.append(leagueId, caller, async (unit) => {
      const read = readMarkdown(text, MAX_RULES_LENGTH);
      if (!read.ok) return read;
      const [old] = await unit.query<LeagueRules>(
        sql`select * from league_rules where league_id = ${leagueId}`,
      );
      const former = old?.text ?? '';
      if (former === read.value) return ok({ leagueId });
      await unit.query(
        read.value === ''
          ? sql`delete from league_rules where league_id = ${leagueId}`
          : sql`
            insert into league_rules values (${leagueId}, ${read.value}, ${new Date(unit.now)})
            on conflict (league_id) do update set text = excluded.text, edited_at = excluded.edited_at`,
      );
      const formerRulesId = await keepFormerRules(unit, former);
      await record(unit, {
        type: 'LeagueRulesUpdated',
        data: { formerRulesId, byAccountId: caller.accountId },
      });
      return ok({ leagueId });
    }),
);
