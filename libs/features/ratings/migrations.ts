// Times are milliseconds since 1970, as in events. Exact figures are reduced fractions in text.
export const migrations = [
  `
  create table rated_matches (
    match_id text primary key,
    league_id text not null,
    game text not null,
    first_round_at bigint,
    last_round_at bigint,
    state jsonb not null
  );
  create index on rated_matches (league_id, game, last_round_at);

  create table rating_points (
    league_id text not null,
    game text not null,
    player_id text collate "C" not null,
    match_id text not null,
    at bigint not null,
    position bigint not null,
    result text,
    change float8 not null,
    exact_change text,
    value float8 not null,
    exact text,
    deviation float8,
    volatility float8,
    played int not null,
    wins int not null,
    draws int not null,
    losses int not null,
    primary key (player_id, game, at, position)
  );
  create index on rating_points (league_id, game, at, position);
  create index on rating_points (match_id, player_id);

  -- Each player's last point, so that a table costs the same however long the history is.
  create table ratings (like rating_points, primary key (player_id, game));
  create index on ratings (league_id, game, value desc, player_id);

  create table rating_merges (
    league_id text not null,
    duplicate_id text not null,
    player_id text not null,
    primary key (league_id, duplicate_id)
  );

  -- The last event that could move a league's ratings. Subscribers are told only when it changes.
  create table rating_revisions (league_id text primary key, position bigint not null);
  `,
  `
  -- A replay drafts new figures beside the old, in many short transactions. They all count once it has a row here.
  create table rating_replays (id text collate "C" primary key, league_id text not null);
  alter table rating_points
    add replay_id text collate "C", add next_change float8, add next_value float8, add next_exact text,
    add next_deviation float8, add next_volatility float8,
    add next_played int, add next_wins int, add next_draws int, add next_losses int;
  `,
];
