import type { Migrations } from '@throwdown/database';

export const logMigrations: Migrations = {
  name: 'log',
  steps: [
    `
    -- One row. A restore winds positions back, so it renews the epoch.
    create table log_epoch (epoch text not null);
    insert into log_epoch values (left(md5(gen_random_uuid()::text), 12));

    create table league_heads (
      league_id text collate "C" primary key,
      position bigint not null
    );

    create table events (
      league_id text collate "C" not null,
      position bigint not null,
      decision_end bigint not null,
      stream_type text collate "C" not null,
      stream_id text collate "C" not null,
      version int not null,
      type text not null,
      schema_version int not null default 1,
      data json not null,
      secret json,
      imported boolean not null,
      occurred_at timestamptz not null,
      recorded_at timestamptz not null,
      primary key (league_id, position),
      unique (stream_id, stream_type, version)
    );
    -- While one large match is most of the log, the planner would otherwise read the whole table for any stream.
    alter table events alter stream_id set (n_distinct = -0.05);

    create function refuse_rewriting_history() returns trigger language plpgsql as
      $$ begin raise exception 'The log is append-only: a correction is a new event.'; end $$;
    create trigger append_only before update or delete or truncate on events
      execute function refuse_rewriting_history();

    create table idempotency_keys (
      key text collate "C" primary key,
      fingerprint text not null,
      result json not null,
      position bigint not null,
      league_id text not null,
      recorded_at timestamptz not null
    );
    create index on idempotency_keys (recorded_at);

    create table league_stalls (league_id text not null, since timestamptz not null, until timestamptz not null);
    create index on league_stalls (league_id, until);
    `,
    // Events from before this step have neither.
    'alter table events add command text, add request_id text;',
    `
    -- To the minute, so that most appends leave the index alone.
    alter table league_heads add moved_at timestamptz not null default date_trunc('minute', now());
    create index on league_heads (moved_at);
    `,
    `
    alter table league_heads
      add closure text check (closure in ('ARCHIVED', 'DELETED', 'PURGED')), add closed_at timestamptz;
    create index on league_heads (league_id) where closure is not null;

    create function refuse_unless_purged() returns trigger language plpgsql as $$ begin
      if exists (select from league_heads where league_id = old.league_id and closure = 'PURGED') then return old; end if;
      raise exception 'The log is append-only: a correction is a new event.';
    end $$;
    drop trigger append_only on events;
    create trigger append_only before update or truncate on events execute function refuse_rewriting_history();
    create trigger purged_only before delete on events for each row execute function refuse_unless_purged();
  `,
  ],
};
