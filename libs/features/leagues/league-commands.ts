import { accessTopic, NO_LEAGUE } from '@throwdown/access';
import { type Queryable, sql } from '@throwdown/database';
import { newId, type Unit } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { ok, refuse, type Refused, type Result } from '@throwdown/kernel';
import {
  command,
  evenIfArchived,
  inLeague,
  NO_SUCH_LEAGUE,
  type Platform,
  readLine,
  readOptionalLine,
} from '@throwdown/runtime';
import { recordInLeague } from './events';
import { beforeFounding } from './hooks';
import { findLeague } from './leagues';
import { allowsWalkIns } from './members/walk-ins';

const MAX_DESCRIPTION_LENGTH = 500;

type NewLeague = Schema.LeagueCreateInput;

function readSlug(text: string): Result<string> {
  const slug = text.trim().toLowerCase();
  if (slug.length <= 60 && /^[a-z0-9]+(-[a-z0-9]+)*$/.test(slug)) return ok(slug);
  return refuse(
    'INVALID_SLUG',
    'A slug has up to 60 letters a-z, digits and single hyphens, like tuesday-club.',
    'slug',
  );
}

function readTimeZone(text: string): Result<string> {
  const unknown = refuse(
    'INVALID_TIME_ZONE',
    'That is not a known time zone. Use a name like Europe/Berlin.',
    'timeZone',
  );
  const asked = text.trim();
  // Newer versions of Node take an offset too, which would never follow a clock change.
  if (!/^[a-z]/i.test(asked)) return unknown;
  try {
    const { timeZone } = new Intl.DateTimeFormat('en', { timeZone: asked }).resolvedOptions();
    // Intl would turn Europe/Kyiv into its older spelling, so it is trusted only with the capitals.
    return ok(
      timeZone.toLowerCase() === asked.toLowerCase() || !/^[A-Z]\w+\/[A-Z]/.test(asked) ? timeZone : asked,
    );
  } catch {
    return unknown;
  }
}

function readDetails(
  input: Omit<NewLeague, 'slug'>,
): Result<{ name: string; timeZone: string; description: string | null }> {
  const name = readLine(input.name, 'name');
  if (!name.ok) return name;
  const timeZone = readTimeZone(input.timeZone);
  if (!timeZone.ok) return timeZone;
  const description = readOptionalLine(input.description, 'description', MAX_DESCRIPTION_LENGTH);
  if (!description.ok) return description;
  return ok({ name: name.value, timeZone: timeZone.value, description: description.value });
}

async function slugTaken(unit: Unit, slug: string): Promise<Refused> {
  const deleted = await unit.query(sql`select from leagues where slug = ${slug} and purge_at is not null`);
  const message =
    deleted.length > 0
      ? `/leagues/${slug} is kept for a deleted league, which can still be restored. Choose another address.`
      : `There is already a league at /leagues/${slug}.`;
  return refuse('SLUG_TAKEN', message, 'slug');
}

/** Null if the site lets this account found leagues. With none, it is the site itself that asks. */
export async function checkMayFound(
  platform: Platform,
  db: Queryable,
  accountId: string | null,
): Promise<Refused | null> {
  return accountId === null ? null : beforeFounding.ask(platform, db, accountId);
}

/** Writes the rows of the unit's league, and no events. It has an organizer only if an account is given. */
export async function registerLeague(
  unit: Unit,
  input: NewLeague,
  accountId: string | null,
  createdAt = new Date(unit.now),
): Promise<Result<{ timeZone: string; visibility: Schema.LeagueVisibility }>> {
  const details = readDetails(input);
  if (!details.ok) return details;
  const slug = readSlug(input.slug);
  if (!slug.ok) return slug;

  const { name, timeZone, description } = details.value;
  const { leagueId } = unit;
  const visibility = input.visibility ?? 'PUBLIC';
  const inserted = await unit.query(sql`
    insert into leagues (id, slug, name, description, time_zone, invite_code, created_at, visibility, join_approval)
    values (${leagueId}, ${slug.value}, ${name}, ${description}, ${timeZone}, ${newId()}, ${createdAt},
      ${visibility}, ${input.joinApproval ?? false})
    on conflict (slug) do nothing returning id`);
  if (inserted.length === 0) return slugTaken(unit, slug.value);
  // Someone may have asked for it a moment ago, and been told that there is none.
  unit.signal(accessTopic(leagueId));
  if (accountId !== null) await unit.query(sql`insert into organizers values (${leagueId}, ${accountId})`);
  return ok({ timeZone, visibility });
}

export async function foundLeague(
  unit: Unit,
  input: NewLeague,
  accountId: string | null,
): Promise<Result<{ leagueId: string }>> {
  const registered = await registerLeague(unit, input, accountId);
  if (!registered.ok) return registered;
  await recordInLeague(unit, [{ type: 'LeagueFounded', data: registered.value }]);
  if (accountId !== null)
    await recordInLeague(unit, [{ type: 'OrganizerAdded', data: { accountId, byAccountId: accountId } }]);
  return ok({ leagueId: unit.leagueId });
}

/** The caller's account becomes its organizer. A league that the site itself founds has none. */
export const FoundLeague = command('ANYONE', NO_LEAGUE, (platform, input: NewLeague, caller) =>
  platform.log.append(
    newId(),
    caller,
    async (unit) =>
      (await checkMayFound(platform, unit, caller.accountId)) ?? foundLeague(unit, input, caller.accountId),
  ),
);

export const UpdateLeague = command(
  'ORGANIZER',
  evenIfArchived(inLeague),
  ({ log, settings }, { leagueId, ...input }: Schema.LeagueUpdateInput, caller) =>
    log.append(leagueId, caller, async (unit) => {
      const league = await findLeague(unit, leagueId);
      if (!league) return NO_SUCH_LEAGUE;
      if (input.walkIns && !allowsWalkIns(settings))
        return refuse('ACCOUNT_NEEDED', 'On this site every player needs an account.', 'walkIns');
      const details = readDetails({
        name: input.name ?? league.name,
        timeZone: input.timeZone ?? league.timeZone,
        description: input.description ?? league.description,
      });
      if (!details.ok) return details;
      const { name, timeZone, description } = details.value;
      const visibility = input.visibility ?? league.visibility;
      await unit.query(sql`
        update leagues set name = ${name}, time_zone = ${timeZone}, description = ${description},
          visibility = ${visibility}, join_approval = ${input.joinApproval ?? league.joinApproval},
          walk_ins = ${input.walkIns ?? league.walkIns}
        where id = ${leagueId}`);
      if (visibility !== league.visibility) unit.signal(accessTopic(leagueId));
      await recordInLeague(unit, [
        { type: 'LeagueUpdated', data: { timeZone, visibility, byAccountId: caller.accountId } },
      ]);
      return ok({ leagueId });
    }),
);

export const RenewInviteCode = command(
  'ORGANIZER',
  inLeague,
  ({ log }, { leagueId }: Schema.InviteCodeRenewInput, caller) =>
    log.append(leagueId, caller, async (unit) => {
      await unit.query(sql`update leagues set invite_code = ${newId()} where id = ${leagueId}`);
      return ok({ leagueId });
    }),
);
