import { createHash } from 'node:crypto';
import { createProgram } from '@throwdown/cli';
import { type Queryable, sql } from '@throwdown/database';
import { features } from '@throwdown/features';
import { migrationsOf } from '@throwdown/runtime';
import { SETTING_NAMES } from '@throwdown/settings';

/** A line for each thing outside the schemas that a later release may add to, but not change or take away. */
export async function surface(pglite: Queryable): Promise<string[]> {
  const commands = createProgram().commands.flatMap((command) => [
    `command ${command.name()}`,
    ...command.options.map(({ long }) => `command ${command.name()} ${long}`),
  ]);
  const migrations = migrationsOf(features).flatMap(({ name, steps }) =>
    steps.map((step, index) => `migration ${name} ${index + 1} ${hash(step.replace(/\s+/g, ' '))}`),
  );
  // A data folder opens only in the major version of PostgreSQL that made it.
  const folders = await pglite.query<{ major: number }>(
    sql`select current_setting('server_version_num')::int / 10000 as major`,
  );
  return [
    ...commands,
    ...SETTING_NAMES.map((name) => `setting ${name}`),
    ...migrations,
    ...folders.map(({ major }) => `data folder of PostgreSQL ${major}`),
  ];
}

function hash(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}
