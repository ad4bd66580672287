import { insertRows, type Queryable, sql } from '@throwdown/database';
import { newId, type Unit } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { ok, refuse, type Refused, type Result } from '@throwdown/kernel';
import { command, inLeague, type LeagueFinder, type Platform, readLine } from '@throwdown/runtime';
import { readAddress } from './address';
import { CHAT_TOPICS } from './chat/planner';
import { openReminders } from './chat/room';
import { recordChange } from './events';
import { MAX_WEBHOOKS, OLD_SECRET_MS } from './limits';
import { queue } from './outbox/deliveries';
import { newSigningSecret } from './signed/signature';
import { eventTypesOf, findWebhooks, organizerHasLeft, type Webhook, WEBHOOKS_TOPIC } from './webhooks';

export const NO_SUCH_WEBHOOK = refuse('NOT_FOUND', 'There is no such webhook.', 'webhookId');

/** An archived league's webhooks can still be stopped, and finish what they have to send. */
export const ofWebhook: LeagueFinder<{ readonly webhookId: string }> = {
  find: async ({ db }, { webhookId }) => (await findWebhooks(db, [webhookId]))[0]?.leagueId ?? null,
  missing: NO_SUCH_WEBHOOK,
  secret: true,
  despite: 'ARCHIVED',
};

/** It is locked, so that a worker does not plan or record in between. */
export async function lockWebhook(unit: Unit, id: string): Promise<Webhook | undefined> {
  unit.signal(WEBHOOKS_TOPIC);
  return (await unit.query<Webhook>(sql`select * from webhooks where id = ${id} for update`))[0];
}

async function headOf(unit: Unit): Promise<number> {
  const [head] = await unit.query<{ position: number }>(
    sql`select position from league_heads where league_id = ${unit.leagueId}`,
  );
  return head?.position ?? 0;
}

/** A secret is read after the unit, since a unit's value is stored for retries. */
async function secretOf(db: Queryable, webhookId: string): Promise<string | null> {
  return (await findWebhooks(db, [webhookId]))[0]?.secret ?? null;
}

/** What is to be sent. Undefined if the input does not say, and null for every type of event. */
function readSubjects(
  platform: Platform,
  kind: Schema.WebhookKind,
  { eventTypes, topics }: Pick<Schema.WebhookUpdateInput, 'eventTypes' | 'topics'>,
): Result<readonly string[] | null | undefined> {
  const signed = kind === 'SIGNED';
  if (signed && topics)
    return refuse('WRONG_KIND', 'Topics are for Slack and Discord. Give eventTypes.', 'topics');
  if (!signed && eventTypes)
    return refuse('WRONG_KIND', 'A chat channel takes topics, not event types.', 'eventTypes');
  const chosen = signed ? eventTypes : (topics ?? undefined);
  if (!chosen) return ok(chosen);
  if (chosen.length === 0)
    return refuse('BLANK', 'Choose at least one thing to send.', signed ? 'eventTypes' : 'topics');
  const known: string[] = signed ? eventTypesOf(platform).map(({ name }) => name) : CHAT_TOPICS;
  const asked = new Set<string>(chosen);
  const unknown = [...asked].find((name) => !known.includes(name));
  if (unknown === undefined) return ok(known.filter((name) => asked.has(name)));
  const message = `${JSON.stringify(unknown.slice(0, 80))} is not a type of event. One is throwdown.match.ended.v1.`;
  return refuse('UNKNOWN_EVENT_TYPE', message, 'eventTypes');
}

async function checkUnused(unit: Unit, address: string, webhookId: string): Promise<Refused | null> {
  const [other] = await unit.query<Webhook>(
    sql`select name from webhooks where league_id = ${unit.leagueId} and address = ${address} and id <> ${webhookId}`,
  );
  return other
    ? refuse('ALREADY_ADDED', `The league already sends to that address, as “${other.name}”.`, 'address')
    : null;
}

export const CreateWebhook = command(
  'ORGANIZER',
  inLeague,
  async (platform, input: Schema.WebhookCreateInput, caller) => {
    const { leagueId } = input;
    const read = readAddress(platform.settings, input.address, input.kind);
    if (!read.ok) return read;
    const { kind, address } = read.value;
    const name = readLine(input.name?.trim() || read.value.name, 'name');
    if (!name.ok) return name;
    const chosen = readSubjects(platform, kind, input);
    if (!chosen.ok) return chosen;
    const subjects = chosen.value ?? (kind === 'SIGNED' ? null : CHAT_TOPICS);
    const reminders = subjects?.includes('REMINDERS') ? await openReminders(platform, leagueId) : [];

    const created = await platform.log.append(
      leagueId,
      caller,
      async (unit): Promise<Result<{ webhookId: string }>> => {
        const id = newId();
        const used = await checkUnused(unit, address, id);
        if (used) return used;
        if (
          (await unit.query(sql`select from webhooks where league_id = ${leagueId}`)).length >= MAX_WEBHOOKS
        )
          return refuse('LIMIT_REACHED', `A league can have ${MAX_WEBHOOKS} webhooks. Delete one first.`);
        const secret = kind === 'SIGNED' ? newSigningSecret() : null;
        const row = {
          id,
          leagueId,
          kind,
          name: name.value,
          address,
          subjects,
          secret,
          organizerId: caller.accountId,
        };
        await unit.query(
          insertRows('webhooks', [{ ...row, position: await headOf(unit), createdAt: new Date(unit.now) }]),
        );
        if (reminders.length > 0) await unit.query(queue(row, reminders));
        await recordChange(unit, 'WebhookAdded', row, caller.accountId);
        unit.signal(WEBHOOKS_TOPIC);
        return ok({ webhookId: id });
      },
    );
    return created.ok
      ? ok({ ...created.value, secret: await secretOf(platform.db, created.value.webhookId) })
      : created;
  },
);

export const UpdateWebhook = command(
  'ORGANIZER',
  ofWebhook,
  async (platform, input: Schema.WebhookUpdateInput, caller) => {
    const { webhookId, enabled } = input;
    const [found] = await findWebhooks(platform.db, [webhookId]);
    if (!found) return NO_SUCH_WEBHOOK;
    const reminders = found.kind === 'SIGNED' ? [] : await openReminders(platform, caller.leagueId);

    return platform.log.append(
      caller.leagueId,
      caller,
      async (unit): Promise<Result<{ webhookId: string }>> => {
        const old = await lockWebhook(unit, webhookId);
        if (!old) return NO_SUCH_WEBHOOK;
        const read =
          input.address == null ? ok(old) : readAddress(platform.settings, input.address, old.kind);
        if (!read.ok) return read;
        const { address } = read.value;
        const name = readLine(input.name ?? old.name, 'name');
        if (!name.ok) return name;
        const chosen = readSubjects(platform, old.kind, input);
        if (!chosen.ok) return chosen;
        const used = await checkUnused(unit, address, webhookId);
        if (used) return used;

        const subjects = chosen.value === undefined ? old.subjects : chosen.value;
        const status = enabled == null ? old.status : enabled ? 'ON' : 'PAUSED';
        const resumed = status === 'ON' && old.status !== 'ON';
        // A room is not told what happened while it was off.
        const skip = input.skipWaiting === true || (resumed && old.kind !== 'SIGNED');
        const moved = address !== old.address;
        const afresh = resumed || skip || moved;
        await unit.query(sql`
      update webhooks set name = ${name.value}, address = ${address}, subjects = ${subjects}::text[], status = ${status},
        organizer_id = case when ${moved} or ${enabled === true} and ${organizerHasLeft}
          then ${caller.accountId} else organizer_id end,
        position = ${skip ? await headOf(unit) : old.position},
        failures = ${afresh ? 0 : old.failures}, retry_at = ${afresh ? null : old.retryAt}
      where id = ${webhookId}`);
        const waiting = sql`webhook_id = ${webhookId} and status = 'PENDING' and not manual`;
        await unit.query(sql`delete from webhook_deliveries where ${waiting} and due_at > ${new Date(unit.now)}
      and not 'REMINDERS' = any(${subjects}::text[])`);
        await unit.query(sql`
      update webhook_deliveries set status = 'SKIPPED'
      where ${waiting} and (due_at is null or due_at <= ${new Date(unit.now)})
        and (${skip} or not subject = any(${subjects}::text[]))`);
        if (reminders.length > 0 && subjects?.includes('REMINDERS')) await unit.query(queue(old, reminders));
        if (moved) await recordChange(unit, 'WebhookAddressChanged', old, caller.accountId);
        return ok({ webhookId });
      },
    );
  },
);

export const DeleteWebhook = command(
  'ORGANIZER',
  ofWebhook,
  ({ log }, { webhookId }: Schema.WebhookDeleteInput, caller) =>
    log.append(caller.leagueId, caller, async (unit): Promise<Result<{ leagueId: string }>> => {
      const webhook = await lockWebhook(unit, webhookId);
      if (!webhook) return NO_SUCH_WEBHOOK;
      await unit.query(sql`delete from webhooks where id = ${webhookId}`);
      await recordChange(unit, 'WebhookDeleted', webhook, caller.accountId);
      return ok({ leagueId: unit.leagueId });
    }),
);

export const RotateWebhookSecret = command(
  'ORGANIZER',
  ofWebhook,
  async ({ db, log }, input: Schema.WebhookSecretRotateInput, caller) => {
    const { webhookId } = input;
    const rotated = await log.append(
      caller.leagueId,
      caller,
      async (unit): Promise<Result<{ webhookId: string }>> => {
        const old = await lockWebhook(unit, webhookId);
        if (!old) return NO_SUCH_WEBHOOK;
        if (old.secret === null)
          return refuse('WRONG_KIND', 'A chat channel has no secret. Give it a new address instead.');
        const [kept, until] = input.revokeOld
          ? [null, null]
          : [old.secret, new Date(unit.now + OLD_SECRET_MS)];
        await unit.query(sql`
      update webhooks set secret = ${newSigningSecret()}, old_secret = ${kept}, old_secret_until = ${until}
      where id = ${webhookId}`);
        return ok({ webhookId });
      },
    );
    return rotated.ok ? ok({ ...rotated.value, secret: await secretOf(db, webhookId) }) : rotated;
  },
);
