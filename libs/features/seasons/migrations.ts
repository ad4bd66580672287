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
];
