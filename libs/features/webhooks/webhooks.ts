import { LEAGUE_IN_ANSWER, LEAGUE_IS_KEY, NO_LEAGUE } from '@throwdown/access';
import { findEach, inGroups, type Queryable, sql } from '@throwdown/database';
import { cloudEventType } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { leagueOrganizers } from '@throwdown/leagues';
import { lookup, type Platform, query } from '@throwdown/runtime';

/** Signalled when a webhook has been added, changed or given something to send. */
export const WEBHOOKS_TOPIC = 'webhooks/changed';

/** Player ids, by season id. */
export type Champions = Readonly<Record<string, readonly string[]>>;

export interface Webhook {
  readonly id: string;
  readonly leagueId: string;
  readonly kind: Schema.WebhookKind;
  readonly name: string;
  /** That of a chat room is a credential. */
  readonly address: string;
  /** Published event types, or chat topics. Null is all event types. */
  readonly subjects: readonly string[] | null;
  /** The account that answers for its address. It sends only while that is an organizer's. */
  readonly organizerId: string | null;
  /** Those that a room was last told of. */
  readonly champions: Champions;
  readonly secret: string | null;
  readonly oldSecret: string | null;
  readonly oldSecretUntil: Date | null;
  readonly position: number;
  readonly status: Schema.WebhookStatus;
  /** Attempts that have failed since one last worked. */
  readonly failures: number;
  readonly retryAt: Date | null;
  readonly createdAt: Date;
}

/** A condition on `webhooks`. */
export const organizerHasLeft = sql`(webhooks.organizer_id is not null and not exists (
  select from ${leagueOrganizers} o where o.league_id = webhooks.league_id and o.account_id = webhooks.organizer_id))`;

export function findWebhooks(db: Queryable, ids: readonly string[]): Promise<(Webhook | null)[]> {
  return findEach<Webhook>(db, sql`select * from webhooks`, 'id', ids);
}

export const Webhooks = lookup(LEAGUE_IN_ANSWER, ({ db }, ids: readonly string[]) => findWebhooks(db, ids));

export const LeagueWebhooks = lookup(LEAGUE_IS_KEY, async ({ db }, leagueIds: readonly string[]) => {
  const rows = await db.query<Webhook>(
    sql`select * from webhooks where league_id = any(${leagueIds}::text[]) order by created_at, id`,
  );
  return inGroups(leagueIds, rows, ({ leagueId }) => leagueId);
});

export interface EventType {
  /** As it is published. */
  readonly name: string;
  readonly nameInLog: string;
  readonly description: string;
  readonly group: string;
}

export function eventTypesOf({ features }: Platform): EventType[] {
  return features.flatMap(({ name: group, events = {} }) =>
    Object.entries(events).map(([nameInLog, { description }]) => ({
      name: cloudEventType(nameInLog),
      nameInLog,
      description,
      group,
    })),
  );
}

export const WebhookEventTypes = query(NO_LEAGUE, async (platform) => eventTypesOf(platform));

export const webhookPath = (slug: string, id: string): string =>
  `/leagues/${slug}/organize/settings/webhooks/${id}`;
