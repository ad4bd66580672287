import type { Schema } from '@throwdown/graphql';
import { discord } from './chat/discord';
import { roomAt } from './chat/room';
import { slack } from './chat/slack';
import type { Receiver } from './receiver';
import { signedReceiver } from './signed/receiver';

export const RECEIVERS: Readonly<Record<Schema.WebhookKind, Receiver>> = {
  SIGNED: signedReceiver,
  SLACK: roomAt(slack),
  DISCORD: roomAt(discord),
};
