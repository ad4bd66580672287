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
  `
  -- Results as they were imported, so that one is known again at once, and after it has been corrected or voided.
  create table imported_results (
    match_id text primary key,
    league_id text not null,
    game text not null,
    -- YYYY-MM-DD, or empty if its row had no date.
    day text not null,
    player_ids text[] not null,
    -- Null if its row had no score.
    points int[],
    winner int
  );
  create index on imported_results (league_id, game, day);

  -- Whom each name of an import stood for, so that the file still finds them after a change of name.
  create table imported_names (
    league_id text not null,
    name_key text collate "C" not null,
    player_id text not null,
    primary key (league_id, name_key)
  );
  create index on imported_names (player_id);

  create table past_seasons (
    id text primary key,
    league_id text not null,
    name text not null,
    year int not null,
    champion_ids text[] not null
  );
  create index on past_seasons (league_id);
  `,
];
