export const migrations = [
  `
  -- What people typed stays out of the log.
  create table match_titles (match_id text primary key, league_id text not null, title text not null);
  create table reasons (id text primary key, league_id text not null, account_id text, text text not null);

  -- A stretch of time in which one api process could take throws.
  create table uptimes (id text primary key, since timestamptz not null, until timestamptz not null);

  create table match_list (
    match_id text collate "C" primary key,
    league_id text not null,
    position bigint not null,
    game text not null,
    mode text not null,
    rated boolean not null,
    status text not null,
    started_at timestamptz not null,
    active_at timestamptz not null,
    ended_at timestamptz,
    has_deadline boolean not null,
    winner_id text,
    ending text,
    dispute text
  );
  create index on match_list (league_id, started_at, position);
  create index on match_list (league_id) where status = 'IN_PLAY' or dispute is not null;

  create table open_offers (offer_id text primary key, league_id text not null, host_id text);
  create index on open_offers (league_id);

  create table match_seats (
    match_id text collate "C" not null,
    player_id text not null,
    league_id text not null,
    eliminated boolean not null default false,
    points int,
    -- The first character of each revealed throw.
    throws text not null default '',
    primary key (match_id, player_id)
  );
  create index on match_seats (player_id);
  create index on match_seats (league_id);
  `,
  `
  -- A row for each list that a match is in. Times are milliseconds since 1970, in the type that cursors come in.
  create table match_listings (
    league_id text collate "C" not null,
    scope text collate "C" not null,
    game text collate "C" not null,
    status text collate "C" not null,
    rated boolean not null,
    started_at float8 not null,
    position float8 not null,
    ended_at float8,
    match_id text collate "C" not null,
    seat_id text,
    primary key (league_id, scope, game, status, rated, started_at, position)
  );
  create index on match_listings (league_id, scope, game, status, rated, ended_at, position) where ended_at is not null;

  -- A row for each list. The tally of a player's finished matches has their habits.
  create table match_totals (
    league_id text collate "C" not null,
    scope text collate "C" not null,
    game text collate "C" not null,
    status text collate "C" not null,
    rated boolean not null,
    matches int not null,
    tally int[] not null,
    primary key (league_id, scope, game, status, rated)
  );

  create table head_to_heads (
    league_id text collate "C" not null,
    player_id text collate "C" not null,
    game text collate "C" not null,
    opponent_id text collate "C" not null,
    matches int not null,
    tally int[] not null,
    primary key (league_id, player_id, game, opponent_id)
  );
  create index on head_to_heads (league_id, player_id, game, (-matches::float8), opponent_id) where matches > 0;

  create table match_merges (
    league_id text not null,
    duplicate_id text not null,
    player_id text not null,
    primary key (league_id, duplicate_id)
  );
  `,
  `
  -- In a player's lists of finished matches: their throws, and in a game for two their opponent's.
  alter table match_listings add throws text, add against text;
  `,
  `
  alter table match_list add origin_id text collate "C", add updated_at timestamptz, add updated_position bigint;
  create index on match_list (league_id, updated_position, position);
  create index on match_list (origin_id) where origin_id is not null;
  `,
];
