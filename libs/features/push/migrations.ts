export const migrations = [
  `
  -- One row. Browsers tie their subscriptions to the public key, so it is never replaced.
  create table push_keys (
    one boolean primary key default true check (one),
    public_key text not null,
    private_key text not null
  );

  -- A device is pushed to for as long as its session lasts, however that ends.
  create table push_subscriptions (
    token_id text primary key references tokens on delete cascade,
    account_id text not null references accounts on delete cascade,
    endpoint text not null unique,
    p256dh text not null,
    auth text not null,
    renewed_at timestamptz not null
  );
  create index on push_subscriptions (account_id);
  `,
];
