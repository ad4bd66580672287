'use client';

import type { ReactNode } from 'react';
import type { Payload } from '@/api/operation';
import { ActionButton, type ActionProps } from './action-button';
import { CancelButton, Dialog } from '../dialog';

interface Confirmation {
  title: ReactNode;
  /** What it will do, said plainly. */
  description: ReactNode;
  /** The label of the button that does it. */
  confirm: ReactNode;
}

/** An ActionButton for a step that cannot be undone: it asks first, with the focus on Cancel. */
export function ConfirmButton<Result extends Record<string, Payload>, Input>(
  props: ActionProps<Result, Input> & Confirmation,
): ReactNode {
  return (
    <Dialog
      trigger={props.children}
      look={props.look ?? 'quiet small'}
      title={props.title}
      description={props.description}
    >
      {(close) => (
        <div className="row">
          <CancelButton />
          <ActionButton
            mutation={props.mutation}
            input={props.input}
            look="primary"
            onDone={(payload) => {
              close();
              return props.onDone?.(payload);
            }}
          >
            {props.confirm}
          </ActionButton>
        </div>
      )}
    </Dialog>
  );
}
