import type { ReactNode } from 'react';
import { MessageReportMutation } from '@/generated/graphql';
import { Field } from '@/ui/forms/fields';
import { Form } from '@/ui/forms/form';
import { MAX_LENGTH } from './composer';

export function ReportForm({ messageId, actions }: { messageId: string; actions?: ReactNode }): ReactNode {
  return (
    <Form
      mutation={MessageReportMutation}
      input={(values) => ({ messageId, reason: values.optional('reason') })}
      submit="Report this message"
      done="The organizers have it."
      actions={actions}
    >
      <Field
        name="reason"
        label="What is wrong with it? (optional)"
        hint="The organizers see this one message, and that you reported it."
        maxLength={MAX_LENGTH}
      />
    </Form>
  );
}
