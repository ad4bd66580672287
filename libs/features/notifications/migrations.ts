// No table here holds an address, a name or the text of a notification. An address is known by its SHA-256.
export const migrations = [
  `
  -- A row says whom to tell about what, by one channel. It stays a while after it is settled, so that a key is used once.
  create table notification_outbox (
    channel text not null,
    id text collate "C" not null,
    sequence bigint generated always as identity,
    kind text not null,
    detail jsonb not null,
    league_id text,
    match_id text,
    thread text not null,
    player_id text,
    account_id text references accounts on delete cascade,
    -- The account or else the address, as it was when queued. One person's rows are claimed together.
    owner text not null,
    urgent boolean not null,
    may_go_early boolean not null,
    deadline timestamptz,
    -- When it was first due. Holds and retries move only due_at.
    news_at timestamptz not null,
    due_at timestamptz not null,
    expires_at timestamptz not null,
    state text not null default 'QUEUED' check (state in ('QUEUED', 'SENT', 'DROPPED', 'FAILED')),
    attempts int not null default 0,
    held_by text check (held_by in ('PERSON', 'CHANNEL')),
    claim uuid,
    claimed_until timestamptz,
    primary key (channel, id)
  );
  create index on notification_outbox (channel, urgent, due_at) where state = 'QUEUED';
  create index on notification_outbox (owner) where state = 'QUEUED';
  create index on notification_outbox (league_id, player_id);
  create index on notification_outbox (account_id) where account_id is not null;

  -- What the site lists for an account: the latest notice of each thread.
  create table notifications (
    account_id text not null references accounts on delete cascade,
    thread text not null,
    id text not null,
    sequence bigint not null,
    kind text not null,
    detail jsonb not null,
    league_id text,
    match_id text,
    player_id text,
    urgent boolean not null,
    created_at timestamptz not null,
    read boolean not null,
    primary key (account_id, thread)
  );
  create index on notifications (league_id, player_id);

  create table notification_preferences (
    -- The id of an account, or the hash of an address.
    owner text primary key,
    time_zone text,
    quiet_from text,
    quiet_until text,
    digest_at text,
    -- Each is a channel, such as 'MAIL', or a topic on one, such as 'MAIL RESULTS'.
    muted text[] not null
  );

  -- A row for each board that is, or lately was, in front of a player.
  create unlogged table presences (
    id text primary key,
    league_id text not null,
    match_id text not null,
    player_id text not null,
    until timestamptz not null,
    ended boolean not null
  );
  create index on presences (player_id, match_id);
  `,
];
