export const migrations = [
  `
  -- Puts joining, leaving, calls, pledges and messages in one order. It is drawn on under the league's lock, and
  -- never shown: its gaps would tell how much others have said.
  create sequence talk_order;

  -- Every player id below is that of a seat, which a later merge does not change.
  create table teams (
    id text primary key,
    league_id text not null,
    match_id text not null,
    name text not null,
    name_key text collate "C" not null,
    open boolean not null,
    founder_id text not null
  );
  create index on teams (match_id, name_key);
  create index on teams (league_id);

  -- One stretch of membership, and so one window on a team's history.
  create table team_stints (
    joined_seq bigint primary key default nextval('talk_order'),
    team_id text not null references teams,
    match_id text not null,
    player_id text not null,
    account_id text,
    joined_round int not null,
    left_seq bigint,
    left_round int,
    thrown_out boolean not null default false,
    appointed_seq bigint not null default 0
  );
  create index on team_stints (team_id);
  create index on team_stints (player_id, match_id);

  create table team_invitations (
    team_id text not null references teams,
    match_id text not null,
    player_id text not null,
    inviter_id text not null,
    primary key (team_id, player_id)
  );
  create index on team_invitations (player_id, match_id);

  -- Calls and pledges. A change is a new row, since whoever has left must go on seeing the old one.
  create table team_words (
    seq bigint primary key default nextval('talk_order'),
    team_id text not null references teams,
    round int not null,
    kind text not null check (kind in ('CALL', 'PLEDGE')),
    author_id text not null,
    -- Null for a call to the whole team.
    member_id text,
    -- Null takes the earlier one back.
    choice text
  );
  create index on team_words (team_id, round);

  -- On the floor, unless it has a team or a recipient.
  create table messages (
    id text primary key,
    seq bigint not null default nextval('talk_order'),
    league_id text not null,
    match_id text not null,
    round int not null,
    kind text not null,
    team_id text references teams,
    author_id text not null,
    author_account_id text,
    recipient_id text,
    recipient_account_id text,
    text text,
    sent_at timestamptz not null
  );
  create index on messages (match_id, seq) where team_id is null and recipient_id is null;
  create index on messages (team_id, seq) where team_id is not null;
  create index on messages (author_id, match_id);
  create index on messages (recipient_id, match_id) where recipient_id is not null;
  create index on messages (league_id);

  create table message_reports (
    id text collate "C" primary key,
    league_id text not null,
    message_id text not null references messages,
    reporter_id text not null,
    reason text,
    reported_at timestamptz not null,
    settled boolean not null default false,
    unique (message_id, reporter_id)
  );
  create index on message_reports (league_id);

  create table mutes (
    account_id text not null references accounts on delete cascade,
    league_id text not null,
    player_id text not null,
    primary key (account_id, league_id, player_id)
  );

  create table talk_rates (
    account_id text not null references accounts on delete cascade,
    league_id text not null,
    kind text not null,
    count int not null,
    resets_at timestamptz not null,
    primary key (account_id, league_id, kind)
  );
  `,
  `create index on messages (match_id) where recipient_id is not null`,
  `
  -- A player who does not want to hear their opponent in one match. It needs no account.
  create table chat_mutes (
    league_id text not null,
    match_id text not null,
    player_id text not null,
    primary key (match_id, player_id)
  )`,
];
