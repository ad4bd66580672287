import { randomBytes } from 'node:crypto';
import { Client } from './client';

export const PASSWORD = 'a long test password';

export type Person = Client & { readonly email: string; readonly accountId: string };

export type Member = Person & { readonly playerId: string };

export interface TestLeague<Name extends string> {
  readonly id: string;
  readonly slug: string;
  readonly inviteCode: string;
  /** Does not play. */
  readonly organizer: Person;
  readonly players: Record<Name, Member>;
}

const unique = (): string => randomBytes(8).toString('hex');

export async function signUp(url: string, name: string): Promise<Person> {
  const email = `${unique()}@example.org`;
  const { token, viewer } = await new Client(url).mutate(
    'accountCreate',
    { name, email, password: PASSWORD },
    'token viewer { id }',
  );
  return Object.assign(new Client(url, token), { email, accountId: viewer.id });
}

/** A new league that these people have joined, each with an account. */
export async function foundLeague<const Name extends string>(
  url: string,
  names: readonly Name[],
  timeZone = 'Europe/Berlin',
): Promise<TestLeague<Name>> {
  const organizer = await signUp(url, 'Organizer');
  const { league } = await organizer.mutate(
    'leagueCreate',
    { name: 'Test League', slug: unique(), timeZone },
    'league { id slug inviteCode }',
  );
  const players = {} as Record<Name, Member>;
  for (const name of names) {
    const person = await signUp(url, name);
    const { player } = await person.mutate('leagueJoin', { inviteCode: league.inviteCode }, 'player { id }');
    players[name] = Object.assign(person, { playerId: player.id });
  }
  return { ...league, organizer, players };
}
