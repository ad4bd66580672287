export const migrations = [
  `
  create table roster_entries (
    player_id text primary key,
    league_id text not null,
    -- The name beside their address. By it a roster still knows them after they have changed their name.
    listed_as text,
    division text,
    seed int,
    squad text
  );
  create index on roster_entries (league_id);
  `,
];
