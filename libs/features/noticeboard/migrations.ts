export const migrations = [
  `
  create table announcements (
    id text primary key,
    league_id text not null references leagues,
    number int not null,
    title text not null,
    text text not null,
    posted_at timestamptz not null,
    edited_at timestamptz,
    unique (league_id, number)
  );

  -- Apart from the announcements, so that deleting one does not make room for another that day.
  create table announcement_days (
    league_id text primary key references leagues,
    began_at timestamptz not null,
    sent int not null
  );

  create table league_rules (
    league_id text primary key references leagues,
    text text not null,
    edited_at timestamptz not null
  );

  create table league_logos (
    league_id text primary key references leagues,
    png_base64 text not null,
    digest text not null
  );
  `,
  `
  create table former_rules (
    id text primary key,
    league_id text not null references leagues,
    number int not null,
    text text not null,
    unique (league_id, number)
  );
  `,
];
