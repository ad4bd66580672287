import type { ReactNode } from 'react';
import { Field } from '@/ui/forms/fields';

export function ReasonField({ required }: { required?: boolean }): ReactNode {
  return (
    <Field
      name="reason"
      label={required ? 'Reason' : 'Reason (optional)'}
      hint="Everyone can read it, with your name."
      autoComplete="off"
      required={required}
    />
  );
}
