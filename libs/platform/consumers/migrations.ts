import type { Migrations } from '@throwdown/database';

export const consumerMigrations: Migrations = {
  name: 'consumers',
  steps: [
    `
    create table checkpoints (
      league_id text collate "C" not null,
      consumer text not null,
      epoch text not null,
      version int not null,
      position bigint not null,
      error text,
      primary key (league_id, consumer)
    );

    create table reactors (name text not null, epoch text not null, primary key (name, epoch));

    create table alarms (
      kind text not null,
      key text not null,
      league_id text not null,
      due_at timestamptz not null,
      claim uuid,
      claimed_until timestamptz,
      primary key (kind, key)
    );
    create index on alarms (due_at);
    `,
    'alter table alarms add set_at timestamptz',
  ],
};
