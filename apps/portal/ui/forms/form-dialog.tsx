'use client';

import type { ReactNode } from 'react';
import type { Payload } from '@/api/operation';
import { CancelButton, Dialog } from '../dialog';
import { Form, type FormProps } from './form';

interface Opening {
  /** The label of the button that opens it. */
  trigger: ReactNode;
  look?: string;
  startsOpen?: boolean;
  title: ReactNode;
  /** What will happen. */
  description: ReactNode;
}

/** A button that opens a form in a dialog, which closes once the form has worked. */
export function FormDialog<Result extends Record<string, Payload>, Input>({
  trigger,
  look = 'quiet small',
  title,
  description,
  startsOpen,
  ...form
}: Opening & FormProps<Result, Input>): ReactNode {
  return (
    <Dialog trigger={trigger} look={look} title={title} description={description} startsOpen={startsOpen}>
      {(close) => (
        <Form
          {...form}
          actions={<CancelButton />}
          onDone={(payload, element) => {
            close();
            return form.onDone?.(payload, element);
          }}
        />
      )}
    </Dialog>
  );
}
