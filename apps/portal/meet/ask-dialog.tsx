import type { ReactNode } from 'react';
import type { Mutation, Payload } from '@/api/operation';
import { Field } from '@/ui/forms/fields';
import { FormDialog } from '@/ui/forms/form-dialog';

interface AskProps<Ref> {
  /** The match or fixture, as the mutation names it. */
  about: Ref;
  mutation: Mutation<Record<string, Payload>, NoInfer<Ref> & { days?: number }>;
  trigger: string;
  suggestedDays: number;
  /** What holds unless it is granted. */
  children: ReactNode;
}

/** Asks for more time for a match, or for a fixture that has yet to open. */
export function AskDialog<Ref extends object>(props: AskProps<Ref>): ReactNode {
  const { about, mutation, trigger, suggestedDays, children } = props;
  return (
    <FormDialog
      trigger={trigger}
      title="Ask the organizers for more time"
      description={<p>{children}</p>}
      mutation={mutation}
      input={(values) => ({ ...about, days: values.number('days') })}
      submit="Ask"
    >
      <Field
        name="days"
        label="Days more"
        type="number"
        min={1}
        max={14}
        defaultValue={suggestedDays}
        required
      />
    </FormDialog>
  );
}
