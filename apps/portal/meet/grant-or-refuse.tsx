import type { ReactNode } from 'react';
import type { Mutation, Payload } from '@/api/operation';
import { ActionButton } from '@/ui/forms/action-button';

interface AnswerProps<Result extends Record<string, Payload>, Input> {
  mutation: Mutation<Result, Input>;
  input(grant: boolean): NoInfer<Input>;
}

/** An organizer's two answers to a request for more time. */
export function GrantOrRefuse<Result extends Record<string, Payload>, Input>({
  mutation,
  input,
}: AnswerProps<Result, Input>): ReactNode {
  return (
    <>
      <ActionButton mutation={mutation} input={input(true)} look="primary small">
        Grant it
      </ActionButton>
      <ActionButton mutation={mutation} input={input(false)} look="quiet small">
        Refuse
      </ActionButton>
    </>
  );
}
