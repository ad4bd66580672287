export const migrations = [
  `
  create table audit_entries (
    league_id text not null,
    position bigint not null,
    kind text not null,
    match_id text,
    -- Ids and figures only. Names and reasons are looked up when it is read, so that they can be erased.
    details jsonb not null,
    primary key (league_id, position)
  );
  create index on audit_entries (match_id) where match_id is not null;
  `,
];
