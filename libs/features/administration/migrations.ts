export const migrations = [
  `
  -- It has a row once an administrator has saved one.
  create table site_settings (
    one boolean primary key default true check (one),
    name text not null,
    contact text,
    terms text,
    privacy text,
    founding text not null check (founding in ('ANYONE', 'CHOSEN'))
  );
  create table founders (account_id text primary key references accounts on delete cascade);
  create table administrator_links (hash text primary key, expires_at timestamptz not null);

  create table reports (
    id text collate "C" primary key,
    league_id text not null references leagues,
    player_id text references players,
    account_id text references accounts on delete set null,
    reason text not null,
    created_at timestamptz not null,
    settled_at timestamptz
  );
  create index on reports (league_id);

  -- It outlives what it is about, so nothing here is a reference, and a subject's name is looked up when it is read.
  create table administrator_acts (
    id text primary key,
    number bigint generated always as identity unique,
    kind text not null,
    account_id text,
    administrator_name text,
    subject_league_id text,
    subject_account_id text,
    note text,
    occurred_at timestamptz not null
  );
  `,
];
