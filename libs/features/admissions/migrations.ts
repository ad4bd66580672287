export const migrations = [
  `
  create table join_requests (
    id text primary key,
    league_id text not null references leagues,
    account_id text not null references accounts on delete cascade,
    name text not null,
    created_at timestamptz not null,
    unique (league_id, account_id)
  );
  create index on join_requests (account_id);
  `,
  `
  alter table join_requests add on_roster boolean;
  `,
];
