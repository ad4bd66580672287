'use client';

import * as Radix from '@radix-ui/react-dialog';
import { useRef, useState, type ReactNode } from 'react';
import { DOUBLE_TAP_MS } from './single-taps';
import { useHydrated } from './time';

interface DialogProps {
  /** The label of the button that opens it. */
  trigger: ReactNode;
  /** That button's classes beside "button", such as "danger small". */
  look?: string;
  title: ReactNode;
  /** What will happen. */
  description: ReactNode;
  /** For one that is loaded by the press that opens it. */
  startsOpen?: boolean;
  children(close: () => void): ReactNode;
}

export function Dialog({
  trigger,
  look = '',
  title,
  description,
  startsOpen = false,
  children,
}: DialogProps): ReactNode {
  const [open, setOpen] = useState(startsOpen);
  const hydrated = useHydrated();
  const openedAt = useRef(startsOpen ? performance.now() : 0);
  return (
    <Radix.Root open={open} onOpenChange={setOpen}>
      <Radix.Trigger
        className={`button ${look}`}
        disabled={!hydrated}
        onClick={({ timeStamp }) => (openedAt.current = timeStamp)}
      >
        {trigger}
      </Radix.Trigger>
      <Radix.Portal>
        <Radix.Overlay className="dialog-overlay">
          <Radix.Content
            className="dialog stack"
            // The second half of a double click on the trigger lands on the overlay.
            onPointerDownOutside={(event) => {
              if (event.timeStamp - openedAt.current < DOUBLE_TAP_MS) event.preventDefault();
            }}
          >
            <Radix.Title>{title}</Radix.Title>
            <Radix.Description asChild>
              <div className="stack-s">{description}</div>
            </Radix.Description>
            {children(() => setOpen(false))}
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

export function CancelButton({ label = 'Cancel' }: { label?: string }): ReactNode {
  return <Radix.Close className="button quiet">{label}</Radix.Close>;
}
