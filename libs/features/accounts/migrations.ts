export const migrations = [
  `
  create table accounts (
    id text primary key,
    name text not null,
    -- A guest has neither of these.
    email text unique,
    password_hash text,
    created_at timestamptz not null
  );

  create table tokens (
    id text primary key,
    account_id text not null references accounts on delete cascade,
    kind text not null check (kind in ('session', 'guest', 'personal', 'reset')),
    hash text not null unique,
    name text,
    scopes text[] not null,
    created_at timestamptz not null,
    expires_at timestamptz
  );
  create index on tokens (account_id);

  create table attempts (key text primary key, count int not null, resets_at timestamptz not null);
  `,
  `
  create table administrators (account_id text primary key references accounts on delete cascade);
  create table suspensions (account_id text primary key references accounts on delete cascade, suspended_at timestamptz not null);
  `,
];
