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
];
