// No table here holds an address, the text of a mail or a choice. An address is known by its SHA-256.
export const migrations = [
  `
  -- The queue. A row says whom to tell about what, and its mail is written as it is sent.
  create table mail_notices (
    -- Made from its cause, so that nothing is queued twice.
    id text collate "C" primary key,
    kind text not null,
    league_id text,
    player_id text,
    account_id text references accounts on delete cascade,
    match_id text,
    detail jsonb not null,
    -- Reminders with the same value go as one mail.
    bundle text,
    urgent boolean not null default false,
    state text not null default 'QUEUED' check (state in ('QUEUED', 'SENT', 'DROPPED', 'FAILED')),
    queued_at timestamptz not null,
    due_at timestamptz not null,
    attempts int not null default 0,
    -- It waits for tomorrow's allowance.
    held boolean not null default false,
    claimed_until timestamptz
  );
  create index on mail_notices (urgent, due_at) where state = 'QUEUED';
  create index on mail_notices (bundle) where state = 'QUEUED' and bundle is not null;
  create index on mail_notices (league_id, player_id);
  create index on mail_notices (account_id) where account_id is not null;

  create table mail_tokens (
    hash text primary key,
    purpose text not null check (purpose in ('REPLY', 'PREFERENCES')),
    player_id text not null,
    -- It works only while this is the player's address.
    address_hash text not null,
    match_id text,
    round int,
    wait text,
    created_at timestamptz not null
  );
  create index on mail_tokens (player_id);
  create index on mail_tokens (match_id, round) where match_id is not null;
  create index on mail_tokens (purpose, created_at);

  -- What is known of a player at an address.
  create table mail_contacts (
    player_id text not null,
    address_hash text not null,
    invited_by text references accounts on delete set null,
    invited_at timestamptz,
    accepted boolean not null default false,
    replied boolean not null default false,
    bounced boolean not null default false,
    primary key (player_id, address_hash)
  );

  create table mail_preferences (
    -- The id of an account, or else the hash of an address.
    owner text primary key,
    time_zone text,
    invitations boolean not null,
    rounds boolean not null,
    reminders boolean not null,
    results boolean not null
  );

  create table mail_allowances (
    account_id text not null references accounts on delete cascade,
    day int not null,
    used int not null,
    primary key (account_id, day)
  );

  -- Replies that have been dealt with.
  create table mail_replies (
    id text primary key,
    player_id text not null,
    token_scope text not null,
    arrived_at timestamptz not null,
    commitment text
  );
  create index on mail_replies (player_id, token_scope);

  create table mail_extensions (
    match_id text not null,
    round int not null,
    deadline timestamptz not null,
    league_id text not null,
    extended boolean not null,
    primary key (match_id, deadline)
  );
  create index on mail_extensions (league_id, deadline);

  create table mail_servers (
    name text primary key,
    failing_since timestamptz,
    failure text,
    -- The rest is the mailbox's. Each time is that at which a reading began.
    read_at timestamptz,
    failed_at timestamptz,
    bookmarks jsonb not null default '[]',
    next_reading timestamptz not null default '-infinity',
    claim uuid,
    claimed_until timestamptz
  );
  insert into mail_servers (name) values ('SMTP'), ('IMAP');
  `,
  `
  alter table mail_notices add claim uuid;

  -- It takes the shape of a Throttle's table: one row for each account, for its latest day.
  delete from mail_allowances a where day < (select max(day) from mail_allowances where account_id = a.account_id);
  alter table mail_allowances drop constraint mail_allowances_pkey, add primary key (account_id),
    alter day type timestamptz using to_timestamp((day + 1) * 86400::float8);
  alter table mail_allowances rename day to resets_at;
  alter table mail_allowances rename used to count;
  `,
  `
  -- Mail becomes a channel of notifications, which takes over its queue, its preferences and its place in the log.
  insert into notification_outbox (channel, id, kind, detail, league_id, match_id, thread, player_id, account_id, owner,
    urgent, may_go_early, deadline, news_at, due_at, expires_at, state, attempts, held_by, claim, claimed_until)
  select 'MAIL', id, kind, detail, league_id, match_id, coalesce(match_id, id), player_id, account_id,
    coalesce(bundle, account_id, player_id, ''), urgent, bundle is not null, to_timestamp((detail->>'deadline')::float8 / 1000),
    case when attempts > 0 or held then queued_at else due_at end, due_at, due_at + interval '90 days', state, attempts,
    case when held then 'CHANNEL' end, claim, claimed_until
  from mail_notices order by queued_at;
  drop table mail_notices;

  insert into notification_preferences (owner, time_zone, muted)
  select owner, time_zone, case when not (invitations or rounds or reminders or results) then '{MAIL}' else array_remove(array[
    case when not invitations then 'MAIL INVITATIONS' end, case when not rounds then 'MAIL MOVES' end,
    case when not reminders then 'MAIL REMINDERS' end, case when not results then 'MAIL RESULTS' end], null) end
  from mail_preferences;
  drop table mail_preferences;
  -- What an account refused, its address refuses.
  insert into notification_preferences as old (owner, muted)
  select encode(sha256(convert_to(a.email, 'UTF8')), 'hex'), p.muted
  from notification_preferences p join accounts a on a.id = p.owner where a.email is not null and p.muted <> '{}'
  on conflict (owner) do update set muted = array(select distinct unnest(old.muted || excluded.muted));

  update checkpoints set consumer = 'notify-matches' where consumer = 'mail';
  update reactors set name = 'notify-matches' where name = 'mail';

  -- An organizer who does not play can unsubscribe too.
  alter table mail_tokens alter player_id drop not null, add account_id text references accounts on delete cascade;
  create index on mail_tokens (account_id) where account_id is not null;
  `,
  `
  alter table mail_servers add failure_kind text, add login_tried_at timestamptz;

  -- Mail in the mailbox that could not be fetched or dealt with. The bookmarks move on past it.
  create table mail_unreadable (
    folder text not null,
    validity text not null,
    uid bigint not null,
    noticed_at timestamptz not null,
    tried_at timestamptz not null,
    count int not null default 1,
    reported boolean not null default false,
    primary key (folder, validity, uid)
  );
  `,
  `
  -- The address of a deleted account, until the mail that says so has gone.
  create table mail_farewells (
    id text primary key,
    address text not null,
    queued_at timestamptz not null,
    due_at timestamptz not null
  );
  `,
];
