import { randomUUID } from 'node:crypto';
import { openPostgres, sql } from '@throwdown/database';
import { digest } from '@throwdown/runtime';
import { Client, type Data, type TestLeague } from '@throwdown/testing';

export interface Entrant {
  readonly token: string;
  readonly playerId: string;
}

type League = Pick<TestLeague<never>, 'id' | 'inviteCode' | 'organizer'>;

/** Diplomatic RPS unless `input` says otherwise. */
export async function startMatch(
  { id, organizer }: League,
  players: readonly { playerId: string }[],
  input: object = {},
): Promise<string> {
  const playerIds = players.map(({ playerId }) => playerId);
  const start = { leagueId: id, game: 'DIPLOMATIC_RPS', playerIds, ...input };
  return (await organizer.mutate('matchStart', start, 'match { id }')).match.id;
}

export async function ratingsOf(url: string, slug: string, game = 'DIPLOMATIC_RPS'): Promise<Data[]> {
  const { league } = await new Client(url).query(
    `query ($slug: String!, $game: Game!) { league(slug: $slug) { ratings(game: $game, first: 50) {
      nodes { rank player { name } value exact history(first: 20) { nodes { at value } } }
    } } }`,
    { slug, game },
  );
  return league.ratings.nodes;
}

/** Players who join through the API. Their accounts are written directly, since hashing so many passwords takes long. */
export async function joinCrowd(databaseUrl: string, league: League, size: number): Promise<Entrant[]> {
  const tokens = Array.from({ length: size }, () => randomUUID());
  const db = openPostgres(databaseUrl);
  await db.query(sql`
    with crowd as (select * from unnest(${tokens.map(digest)}::text[]) with ordinality as given (id, n)),
    made as (
      insert into accounts (id, name, email, password_hash, created_at)
      select id, 'Entrant ' || n, 'entrant' || n || '@example.org', '', now() from crowd
    )
    insert into tokens (id, account_id, kind, hash, scopes, created_at)
    select id, id, 'session', id, '{READ,PLAY}', now() from crowd`);
  await db.close();

  const entrants: Entrant[] = [];
  for (let next = 0; next < size; next += 50) {
    const joined = tokens.slice(next, next + 50).map(async (token) => {
      const person = new Client(league.organizer.url, token);
      const { player } = await person.mutate(
        'leagueJoin',
        { inviteCode: league.inviteCode },
        'player { id }',
      );
      return { token, playerId: player.id };
    });
    entrants.push(...(await Promise.all(joined)));
  }
  return entrants;
}
