import type { ReactNode } from 'react';
import type { Payload } from '@/api/operation';
import { ActionButton, type ActionProps } from '@/ui/forms/action-button';

/** The talk has many buttons, so they are small and quiet unless they say otherwise. */
export function TalkButton<Result extends Record<string, Payload>, Input>(
  props: ActionProps<Result, Input>,
): ReactNode {
  return <ActionButton look="quiet small" {...props} />;
}
