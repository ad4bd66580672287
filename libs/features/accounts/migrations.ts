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
  `
  alter table accounts add verified_at timestamptz, add walk_in boolean not null default false;

  alter table tokens
    add device text,
    -- For a reset link: it went to the account's address, so using it verifies that.
    add mailed boolean not null default false,
    drop constraint tokens_kind_check,
    add check (kind in ('session', 'guest', 'walk-in', 'personal', 'reset'));

  -- Whoever holds one has shown that the address is theirs. It works while that is still the account's.
  create table sign_in_links (
    id text primary key,
    account_id text not null references accounts on delete cascade,
    email text not null,
    purpose text not null check (purpose in ('SIGN_IN', 'VERIFY', 'SINGLE_SIGN_ON')),
    -- Null until its mail is written.
    hash text unique,
    next text,
    subject text,
    expires_at timestamptz not null
  );
  create index on sign_in_links (account_id);

  create table identities (
    issuer text not null,
    subject text not null,
    account_id text not null references accounts on delete cascade,
    primary key (issuer, subject)
  );
  create index on identities (account_id);

  -- Kept only so that they can be told of the change.
  create table former_addresses (
    id text primary key,
    account_id text not null references accounts on delete cascade,
    email text not null,
    expires_at timestamptz not null
  );
  create index on former_addresses (account_id);
  `,
];
