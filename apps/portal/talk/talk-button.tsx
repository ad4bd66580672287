import type { ReactNode } from 'react';
import type { Payload } from '@/api/operation';
import { ActionButton, type ActionProps } from '@/ui/action-button';
import { useRoom } from './room';

/** An ActionButton that reloads only the talk, and not a page that may hold a very large game. */
export function TalkButton<Result extends Record<string, Payload>, Input>(
  props: ActionProps<Result, Input>,
): ReactNode {
  const { reload } = useRoom();
  return <ActionButton look="quiet small" {...props} refresh={reload} />;
}
