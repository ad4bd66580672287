import type { ReactNode } from 'react';
import type { PlayerKind } from '@/generated/graphql';
import { Badge } from '@/ui/page';

const LABELS: Record<PlayerKind, string | null> = { PERSON: null, BOT: 'Bot', GENERATED: 'Generated' };

/** Marks a player who is not a person. */
export function KindBadge({ kind }: { kind: PlayerKind }): ReactNode {
  return LABELS[kind] && <Badge>{LABELS[kind]}</Badge>;
}
