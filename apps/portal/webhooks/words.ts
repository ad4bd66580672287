import type { ChatTopic, DeliveryFragment, WebhookFragment, WebhookKind } from '@/generated/graphql';
import { count } from '@/ui/format';

export const webhooksPath = (slug: string): string => `/leagues/${slug}/organize/settings/webhooks`;

export const KINDS: Record<WebhookKind, { label: string; example: string; where: string }> = {
  SLACK: {
    label: 'Slack',
    example: 'https://hooks.slack.com/services/…',
    where:
      'At api.slack.com/apps, make an app, turn on Incoming Webhooks, add one for your channel and copy its URL.',
  },
  DISCORD: {
    label: 'Discord',
    example: 'https://discord.com/api/webhooks/…',
    where: 'In the channel’s settings, open Integrations, then Webhooks. Make one and copy its URL.',
  },
  SIGNED: {
    label: 'Your own program',
    example: 'https://example.org/throwdown',
    where:
      'Each event is posted there as JSON, and signed so that any Standard Webhooks library can check it.',
  },
};

export const TOPICS: Record<ChatTopic, { label: string; hint?: string }> = {
  RESULTS: { label: 'Results' },
  ROUNDS: { label: 'Eliminations', hint: 'Who went out in each round of Diplomatic RPS, and the dividend.' },
  REMINDERS: { label: 'Reminders', hint: 'Who has yet to throw, up to 3 hours before a deadline.' },
  TABLES: { label: 'The table', hint: 'As each round of a season opens.' },
  ANNOUNCEMENTS: { label: 'Announcements' },
  CHAMPIONS: { label: 'Champions' },
};

/** Such as "match.ended". */
export const shortType = (type: string): string => type.replace(/^throwdown\.|\.v1$/g, '');

export function subjectOf({ subject }: DeliveryFragment): string {
  return subject === 'TEST' ? 'Test' : (TOPICS[subject as ChatTopic]?.label ?? shortType(subject));
}

export function sentTo({ kind, topics, eventTypes }: WebhookFragment): string {
  if (kind !== 'SIGNED') return topics.map((topic) => TOPICS[topic].label).join(', ');
  if (!eventTypes) return 'Every event';
  return eventTypes.length > 4
    ? `${count(eventTypes.length, 'type')} of event`
    : eventTypes.map(shortType).join(', ');
}

/** Why its last attempt failed. */
export function troubleOf({ responseStatus, error }: DeliveryFragment): string {
  return responseStatus === null
    ? (error ?? '')
    : `The answer was ${responseStatus}${error ? `: ${error}` : '.'}`;
}
