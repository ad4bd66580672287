export const migrations = [
  `
  -- Names are typed by people, so they stay out of the log.
  create table seasons (
    id text primary key,
    league_id text not null,
    number int not null,
    name text not null,
    unique (league_id, number)
  );

  create table stages (
    id text primary key,
    league_id text not null,
    season_id text not null references seasons,
    number int not null,
    name text not null,
    unique (season_id, number)
  );
  create index stages_by_league on stages (league_id);

  create table fixture_matches (
    match_id text primary key,
    league_id text not null,
    stage_id text not null,
    fixture_id text not null,
    position bigint not null,
    record jsonb not null,
    voided boolean not null
  );
  create index fixture_matches_by_stage on fixture_matches (stage_id, position);
  create index fixture_matches_by_league on fixture_matches (league_id);
  `,
  `
  -- One row for each stage and each season.
  create table standing_tables (
    id text collate "C" primary key,
    league_id text not null,
    season_id text collate "C" not null,
    created bigint not null,
    position bigint not null,
    summary jsonb not null
  );
  create index on standing_tables (season_id);
  create index on standing_tables (league_id);

  create table standings (
    table_id text collate "C" not null,
    player_id text collate "C" not null,
    league_id text not null,
    place int not null,
    digest text not null,
    data json not null,
    primary key (table_id, player_id)
  );
  create index on standings (table_id, place);
  create index on standings (league_id);

  create table standing_details (
    table_id text collate "C" not null,
    player_id text collate "C" not null,
    league_id text not null,
    digest text not null,
    data json not null,
    primary key (table_id, player_id)
  );
  create index on standing_details (league_id);
  `,
  `
  -- Who is in a squad is in the log.
  create table squads (id text primary key, league_id text not null, season_id text not null, name text not null);
  create index on squads (season_id);
  create index on squads (league_id);
  `,
  `
  alter table seasons add updated_at timestamptz;
  create trigger updated before update of name on seasons for each row execute function note_update();
  alter table stages add updated_at timestamptz;
  create trigger updated before update of name on stages for each row execute function note_update();
  `,
];
