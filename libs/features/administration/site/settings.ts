import { NO_LEAGUE } from '@throwdown/access';
import { type Queryable, sql } from '@throwdown/database';
import type { Schema } from '@throwdown/graphql';
import { ok, refuse, type Refused, type Result } from '@throwdown/kernel';
import { command, query, readLine, readOptionalLine } from '@throwdown/runtime';
import { logAct } from '../acts';
import { findAccountRecords } from '../people/records';

export interface Site {
  readonly name: string;
  readonly contact: string | null;
  readonly terms: string | null;
  readonly privacy: string | null;
  readonly founding: Schema.Founding;
}

const DEFAULTS: Site = { name: 'Throwdown', contact: null, terms: null, privacy: null, founding: 'ANYONE' };
const MAX_LENGTH = { name: 40, contact: 200, text: 20_000 };

async function findSite(db: Queryable): Promise<Site> {
  return (
    (await db.query<Site>(sql`select name, contact, terms, privacy, founding from site_settings`))[0] ??
    DEFAULTS
  );
}

export const TheSite = query(NO_LEAGUE, ({ db }) => findSite(db));

export async function checkFounder(db: Queryable, accountId: string): Promise<Refused | null> {
  const { founding, contact } = await findSite(db);
  if (founding === 'ANYONE') return null;
  const [account] = await findAccountRecords(db, [accountId]);
  if (account?.isAdministrator || account?.isFounder) return null;
  return refuse(
    'FOUNDING_CLOSED',
    `On this site, an administrator chooses who may found leagues. Ask one${contact ? `: ${contact}` : '.'}`,
  );
}

export const MayFound = query(
  NO_LEAGUE,
  async ({ db }, accountId: string) => !(await checkFounder(db, accountId)),
);

/** Plain text that keeps its lines. A blank one is none. */
function readText(text: string, field: string): Result<string | null> {
  if (text.length > MAX_LENGTH.text)
    return refuse('TOO_LONG', `The ${field} text can have at most 20,000 characters.`, field);
  const lines = text.split(/\r\n?|\n/).map((each) => readLine(each, field, Infinity));
  return ok(
    lines
      .map((line) => (line.ok ? line.value : ''))
      .join('\n')
      .trim() || null,
  );
}

function readChanges(old: Site, input: Schema.SiteUpdateInput): Result<Site> {
  const name = readLine(input.name ?? old.name, 'name', MAX_LENGTH.name);
  if (!name.ok) return name;
  const contact = readOptionalLine(input.contact ?? old.contact, 'contact', MAX_LENGTH.contact);
  if (!contact.ok) return contact;
  const terms = readText(input.terms ?? old.terms ?? '', 'terms');
  if (!terms.ok) return terms;
  const privacy = readText(input.privacy ?? old.privacy ?? '', 'privacy');
  if (!privacy.ok) return privacy;
  return ok({
    name: name.value,
    contact: contact.value,
    terms: terms.value,
    privacy: privacy.value,
    founding: input.founding ?? old.founding,
  });
}

export const UpdateSite = command(
  'ADMINISTRATOR',
  NO_LEAGUE,
  ({ log }, input: Schema.SiteUpdateInput, caller) =>
    log.write(caller, async (unit) => {
      const old = await findSite(unit);
      const site = readChanges(old, input);
      if (!site.ok) return site;
      const changed = (Object.keys(DEFAULTS) as (keyof Site)[]).filter(
        (field) => site.value[field] !== old[field],
      );
      if (changed.length === 0) return ok({});
      const { name, contact, terms, privacy, founding } = site.value;
      await unit.query(sql`
      insert into site_settings values (true, ${name}, ${contact}, ${terms}, ${privacy}, ${founding})
      on conflict (one) do update set (name, contact, terms, privacy, founding) =
        (excluded.name, excluded.contact, excluded.terms, excluded.privacy, excluded.founding)`);
      await logAct(unit, caller, 'SITE_UPDATED', { note: changed.join(', ') });
      return ok({});
    }),
);
