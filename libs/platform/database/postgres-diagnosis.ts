import sql from 'sql-template-tag';
import { type Queryable, sqlState } from './database';

/** Who we are to PostgreSQL. The names are quoted as SQL needs them. */
export interface Role {
  readonly role: string;
  readonly database: string;
  readonly schema: string;
}

export async function currentRole(db: Queryable): Promise<Role> {
  const [found] = await db.query<Role>(sql`
    select quote_ident(current_user) as role, quote_ident(current_database()) as database,
      quote_ident(coalesce(current_schema(), 'public')) as schema`);
  return found as Role;
}

/** What is wrong and what to do, if the error is that the role may not make or use our tables. */
export function explainRefusedRole(error: unknown, { role, database, schema }: Role): string | null {
  const state = sqlState(error);
  if (state === '25006') return 'PostgreSQL is read-only. Point DATABASE_URL at the primary server.';
  // With no right to use any schema, PostgreSQL says that none has been selected.
  if (state !== '42501' && state !== '3F000') return null;
  const { message } = error as Error;
  const inDatabase = `As an administrator, in the database ${database}, run:`;
  return message.includes('schema')
    ? `The role ${role} may not create tables. ${inDatabase} GRANT USAGE, CREATE ON SCHEMA ${schema} TO ${role};`
    : `The role ${role} does not own Throwdown's tables (${message}). ${inDatabase} GRANT their_owner TO ${role};`;
}

const ADVICE: Readonly<Record<string, string>> = {
  '28P01': 'Check the user name and password, and percent-encode any punctuation in them.',
  '3D000': 'Create it, with this role as its owner: CREATE DATABASE name OWNER role;',
  '42501': 'As an administrator, run: GRANT CONNECT ON DATABASE name TO role;',
  '53300': 'Each process uses up to 12 connections. Raise the limit, or run fewer processes.',
  ECONNREFUSED: 'Check the host and port, and that the server is running.',
  ENOTFOUND: 'Check the host name.',
  CONNECT_TIMEOUT: 'Check the host and port, and any firewall on the way.',
};

/** Why no connection could be made, and what to do, in one line. */
export function explainPostgresFailure(cause: unknown): string {
  // A host with several addresses fails once for each, and the whole has no message of its own.
  const error = (cause instanceof AggregateError ? cause.errors[0] : cause) as Error;
  const advice = ADVICE[sqlState(error) ?? ''] ?? '';
  return `PostgreSQL at DATABASE_URL cannot be used: ${error.message}. ${advice}`.trim();
}
