export const migrations = [
  `
  create table match_imports (
    match_id text primary key,
    league_id text not null,
    coordinator text,
    source text,
    dated boolean not null,
    player_ids text[] not null,
    -- Digests of the throws alone, as they were imported: names stay erasable. An unfinished game has only its opening.
    opening text not null,
    throws text
  );
  create index on match_imports (league_id, opening);
  `,
];
