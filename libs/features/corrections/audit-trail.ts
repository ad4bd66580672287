import { LEAGUE_IN_KEY } from '@throwdown/access';
import { countEach, selectEach, sql } from '@throwdown/database';
import { lookup } from '@throwdown/runtime';
import type { Details } from './audit-details';

export interface AuditEntry extends Details {
  readonly id: string;
  readonly leagueId: string;
  readonly position: number;
  readonly at: number;
  readonly ownMatch: boolean;
  readonly playerIds: readonly string[];
  readonly playerIdsBefore: readonly string[];
  readonly fixes: NonNullable<Details['fixes']>;
}

interface AuditFilter {
  readonly leagueId: string;
  readonly kinds: readonly string[] | null;
  readonly matchId: string | null;
}

type AuditPage = AuditFilter & { readonly before: number; readonly limit: number };
type Row = Pick<AuditEntry, 'leagueId' | 'position'> & { readonly details: Details & { at: number } };

const matching = sql`
  from audit_entries
  where league_id = k.filter->>'leagueId'
    and (k.filter->>'kinds' is null or k.filter->'kinds' @> to_jsonb(kind))
    and (k.filter->>'matchId' is null or match_id = k.filter->>'matchId')`;

const page = sql`
  select league_id, position, details ${matching} and position < (k.filter->>'before')::bigint
  order by position desc limit (k.filter->>'limit')::int`;

function toEntry({ leagueId, position, details }: Row): AuditEntry {
  const defaults = { playerIds: [], playerIdsBefore: [], fixes: [], ownMatch: false };
  return { id: `${leagueId}-${position}`, leagueId, position, ...defaults, ...details };
}

/** Newest first, from before a position. */
export const AuditPages = lookup(LEAGUE_IN_KEY, async ({ db }, keys: readonly AuditPage[]) => {
  const pages = await selectEach<Row>(db, keys, page);
  return pages.map((rows) => rows.map(toEntry));
});

export const AuditCounts = lookup(LEAGUE_IN_KEY, ({ db }, keys: readonly AuditFilter[]) =>
  countEach(db, keys, matching),
);
