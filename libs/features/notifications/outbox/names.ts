import type { Schema } from '@throwdown/graphql';

export type Topic = Schema.NotificationTopic;
export type ChannelName = Schema.NotificationChannel | 'PAGE';
