import { projectedPosition } from '@throwdown/consumers';
import { sql } from '@throwdown/database';
import type { Platform } from '@throwdown/runtime';
import { RECEIVERS } from '../receivers';
import type { Webhook } from '../webhooks';
import { queue } from './deliveries';

/** How many positions one statement looks through. */
const STRETCH = 2000;
const QUEUED_AT_ONCE = 100;

/**
 * Turns the next events of a webhook's league into deliveries, and moves its position in the same commit. It follows the
 * read tables, so a receiver that asks the API finds what it was told of. False if there are no more events.
 */
export async function planNext(platform: Platform, webhook: Webhook): Promise<boolean> {
  const { db, log, projections } = platform;
  const { id, leagueId, position, subjects } = webhook;
  const receiver = RECEIVERS[webhook.kind];
  const end = Math.min(await projectedPosition(platform, projections, leagueId), position + STRETCH);
  if (end <= position) return false;

  const [stretch] = receiver.needsDecisions
    ? await db.query<{ decisionEnd: number }>(
        sql`select decision_end from events where league_id = ${leagueId} and position = ${end}`,
      )
    : [];
  const upTo = stretch?.decisionEnd ?? end;
  const limit = receiver.needsDecisions ? null : QUEUED_AT_ONCE;
  const events = await log.select(sql`
    events where league_id = ${leagueId} and position > ${position} and position <= ${upTo} and not imported
      and type = any(${receiver.typesFor(platform, webhook)}::text[])
    order by position limit ${limit}::int`);
  const reached = events.length === limit ? (events.at(-1)?.position ?? upTo) : upTo;
  const deliveries = receiver.plan(events, webhook);

  await db.transaction(async (tx) => {
    // An organizer may have moved or changed it meanwhile. It is then planned afresh.
    const moved = await tx.query(sql`
      update webhooks set position = ${reached}
      where id = ${id} and position = ${position} and subjects is not distinct from ${subjects}::text[] returning 1`);
    if (moved.length > 0 && deliveries.length > 0) await tx.send(queue(webhook, deliveries));
  });
  return true;
}
