'use client';

import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import type { UserError } from '@/api/operation';
import { errorOf } from '@/api/use-mutation';
import { ErrorList, FormErrors, useUnplacedErrors, valuesOf, type Values } from './form';
import { useHydrated } from '../time';

export interface Preview {
  errors: UserError[];
  /** What would happen, with the button that does it. */
  view?: ReactNode;
}

interface PreviewFormProps {
  preview(values: Values, form: HTMLFormElement): Promise<Preview>;
  submit: string;
  /** What the form holds outside its controls. A preview is withdrawn when this changes, as when they do. */
  state?: unknown;
  /** Previews whenever the form is complete, without the button. The focus then stays where it is. */
  unasked?: boolean;
  /** More buttons, while there is no preview. */
  actions?: ReactNode;
  children: ReactNode;
}

const TYPING_PAUSE_MS = 250;
const NO_ERRORS: UserError[] = [];

/** A form that shows what it would do before anything is done. Only a preview of the form as it stands is shown. */
export function PreviewForm({
  preview,
  submit,
  state,
  unasked,
  actions,
  children,
}: PreviewFormProps): ReactNode {
  const hydrated = useHydrated();
  const id = useId();
  const asked = useRef(0);
  const form = useRef<HTMLFormElement>(null);
  const outcome = useRef<HTMLElement>(null);
  const [edits, setEdits] = useState(0);
  const [pending, setPending] = useState(false);
  const [latest, setLatest] = useState<Preview & { edits: number; state: unknown }>();
  const errors = latest?.errors ?? NO_ERRORS;
  const general = useUnplacedErrors(form, errors);
  const view = latest?.edits === edits && latest.state === state ? latest.view : null;

  useEffect(() => {
    if (unasked || latest?.errors.length !== 0 || outcome.current?.contains(document.activeElement)) return;
    outcome.current?.focus({ preventScroll: true });
    outcome.current?.scrollIntoView({ block: 'start' });
  }, [latest, unasked]);

  useEffect(() => {
    if (!unasked) return;
    const timer = setTimeout(
      () => form.current?.checkValidity() && form.current.requestSubmit(),
      edits && TYPING_PAUSE_MS,
    );
    return () => clearTimeout(timer);
  }, [unasked, edits, state]);

  async function ask(element: HTMLFormElement): Promise<void> {
    const turn = ++asked.current;
    setPending(true);
    const answer = await preview(valuesOf(element), element).catch((error: unknown) => ({
      errors: [errorOf(error)],
    }));
    if (turn !== asked.current) return;
    setLatest({ ...answer, edits, state });
    setPending(false);
  }

  return (
    <div className="stack">
      <form
        ref={form}
        id={id}
        className="stack"
        method="post"
        onChange={() => setEdits((made) => made + 1)}
        onSubmit={(event) => {
          event.preventDefault();
          void ask(event.currentTarget);
        }}
      >
        <FormErrors value={errors}>{children}</FormErrors>
        <ErrorList errors={general} />
        {!(unasked && view) && (
          <div className="row">
            <button
              className={view ? 'button quiet' : 'button primary'}
              disabled={!hydrated}
              aria-disabled={pending}
            >
              {submit}
            </button>
            {actions}
          </div>
        )}
        <noscript>This form needs JavaScript.</noscript>
      </form>
      {view && (
        <section ref={outcome} className="preview stack" aria-label="Preview" tabIndex={-1}>
          <p className="kicker">Preview · nothing is saved yet</p>
          {view}
        </section>
      )}
    </div>
  );
}
