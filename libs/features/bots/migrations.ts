export const migrations = [
  `
  create table house_bots (
    player_id text primary key references players,
    league_id text not null references leagues,
    number int not null,
    level text not null check (level in ('BEGINNER', 'REGULAR', 'EXPERT')),
    style text not null check (style in ('LOYALIST', 'FOLLOWER', 'TRAITOR')),
    unique (league_id, number)
  );
  `,
  `
  alter table house_bots drop constraint house_bots_level_check,
    add check (level in ('BEGINNER', 'REGULAR', 'EXPERT', 'MASTER'));
  `,
];
