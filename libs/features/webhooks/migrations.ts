export const migrations = [
  `
  create table webhooks (
    id text primary key,
    league_id text not null,
    kind text not null,
    name text not null,
    address text not null,
    -- Event types or chat topics, by its kind. Null is every event type, those of later releases too.
    subjects text[],
    secret text,
    old_secret text,
    old_secret_until timestamptz,
    -- Events up to here have been turned into deliveries. The rest wait in the log.
    position bigint not null,
    status text not null default 'ON',
    failures int not null default 0,
    retry_at timestamptz,
    created_at timestamptz not null,
    claim uuid,
    claimed_until timestamptz
  );
  create index on webhooks (league_id);

  -- The outbox and the delivery log. A row holds ids and numbers, and its body is written as it is sent.
  create table webhook_deliveries (
    id text primary key,
    webhook_id text not null references webhooks on delete cascade,
    league_id text not null,
    sequence bigint generated always as identity,
    message_id text not null,
    subject text not null,
    detail jsonb not null,
    manual boolean not null default false,
    status text not null default 'PENDING',
    created_at timestamptz not null,
    -- Only a reminder has these: when it is due, and the deadline that it is for.
    due_at timestamptz,
    deadline timestamptz,
    attempts int not null default 0,
    attempted_at timestamptz,
    response_status int,
    error text,
    duration_ms int,
    unique (webhook_id, deadline)
  );
  create index on webhook_deliveries (webhook_id, sequence);
  create index on webhook_deliveries (webhook_id, sequence) where status = 'PENDING';
  `,
  `
  alter table webhooks
    add organizer_id text,
    add rests_until timestamptz,
    add champions jsonb not null default '{}';
  `,
];
