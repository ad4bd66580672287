export const migrations = [
  `
  create table leagues (
    id text primary key,
    slug text not null unique,
    name text not null,
    description text,
    time_zone text not null,
    invite_code text not null unique,
    created_at timestamptz not null
  );

  create table organizers (
    league_id text not null references leagues,
    account_id text not null references accounts on delete cascade,
    primary key (league_id, account_id)
  );
  create index on organizers (account_id);

  create table players (
    id text primary key,
    league_id text not null references leagues,
    kind text not null check (kind in ('PERSON', 'GENERATED', 'BOT')),
    -- The second Sam Reed is named "Sam Reed (2)". name_key folds that name, and given_key the one they gave.
    name text not null,
    name_key text collate "C" not null,
    given_key text collate "C" not null,
    email text,
    account_id text references accounts on delete set null,
    claim_hash text unique,
    claimed_at timestamptz,
    merged_into text references players,
    erased boolean not null default false,
    created_at timestamptz not null,
    unique (account_id, league_id)
  );
  create index on players (league_id, name_key, id);
  create index on players (league_id, given_key);
  create index on players (league_id, email) where email is not null;
  create index on players (merged_into) where merged_into is not null;
  `,
  `
  alter table leagues
    add visibility text not null default 'PUBLIC' check (visibility in ('PUBLIC', 'UNLISTED', 'PRIVATE')),
    add join_approval boolean not null default false,
    add key_secret text not null default gen_random_uuid()::text;

  alter table players
    add removed_at timestamptz,
    add removed_account_id text references accounts on delete set null;
  create index on players (removed_account_id) where removed_account_id is not null;

  create table scorekeepers (
    league_id text not null references leagues,
    account_id text not null references accounts on delete cascade,
    primary key (league_id, account_id)
  );
  create index on scorekeepers (account_id);

  create table bans (
    id text primary key,
    league_id text not null references leagues,
    account_id text references accounts on delete set null,
    address_hash text,
    player_id text references players,
    created_at timestamptz not null,
    unique (account_id, league_id)
  );
  create index on bans (league_id);
  `,
  `
  -- Whom the events of a league that moved here name by an account that stayed behind. It has a player or a name.
  create table former_authors (id text primary key, league_id text not null, player_id text, name text);
  create index on former_authors (league_id);
  `,
  `
  alter table leagues
    add hidden boolean not null default false,
    add archived_at timestamptz,
    -- Set while it is deleted.
    add purge_at timestamptz,
    add deleted_by_site boolean not null default false;
  create index on leagues (id) where purge_at is not null;

  create table league_visits (
    id text primary key,
    league_id text not null references leagues,
    account_id text references accounts on delete set null,
    reason text not null,
    started_at timestamptz not null,
    ends_at timestamptz not null
  );
  create index on league_visits (league_id);
  `,
  `
  alter table leagues add walk_ins boolean not null default false;

  -- Apart from players.claim_hash, so that making a link to copy ends none that was mailed.
  create table mailed_claim_links (
    hash text primary key,
    player_id text not null references players,
    -- It works only while this is the hash of the player's address.
    address_hash text not null
  );
  create index on mailed_claim_links (player_id);
  create index on players (email) where email is not null;
  `,
  `
  -- Events name an organizer by their account, whose own name must not stand in for that of their erased player.
  create table erased_authors (
    league_id text not null references leagues,
    account_id text not null references accounts on delete cascade,
    primary key (account_id, league_id)
  );
  `,
  `
  -- Names are not in the log, so their rows say when they last changed. Null until then.
  create function note_update() returns trigger language plpgsql as $$ begin new.updated_at = now(); return new; end $$;

  alter table leagues add updated_at timestamptz;
  create trigger updated before update of name, description, time_zone, visibility, archived_at on leagues
    for each row when (old is distinct from new) execute function note_update();

  alter table players add updated_at timestamptz;
  create trigger updated before update of name, account_id, merged_into, erased, removed_at on players
    for each row when (old is distinct from new) execute function note_update();
  `,
];
