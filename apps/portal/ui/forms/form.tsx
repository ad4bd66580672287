'use client';

import { useRouter } from 'next/navigation';
import {
  createContext,
  use,
  useEffect,
  useRef,
  useState,
  useTransition,
  type ReactNode,
  type RefObject,
} from 'react';
import { useRecoveryCount } from '@/api/connection';
import type { Mutation, Payload, PayloadOf, UserError } from '@/api/operation';
import { useMutation } from '@/api/use-mutation';
import { LivePage } from '../live-page';
import { Notice } from '../page';
import { useHydrated } from '../time';

/** The errors of the form around a field. */
export const FormErrors = createContext<UserError[]>([]);

/** "input.settings.target" and "playerIds.3" point at the controls called "target" and "playerIds". */
export function pointsAt(error: UserError, name: string): boolean {
  return error.field === name || (error.field?.split('.').includes(name) ?? false);
}

export interface Values {
  text(name: string): string;
  /** Trimmed, and undefined if that leaves nothing. */
  optional(name: string): string | undefined;
  number(name: string): number | undefined;
  checked(name: string): boolean;
  all(name: string): string[];
}

export function valuesOf(form: HTMLFormElement): Values {
  const data = new FormData(form);
  const text = (name: string): string => String(data.get(name) ?? '');
  return {
    text,
    optional: (name) => text(name).trim() || undefined,
    number: (name) => (text(name).trim() ? Number(text(name)) : undefined),
    checked: (name) => data.has(name),
    all: (name) => data.getAll(name).map(String),
  };
}

/** Moves to the first field at fault, and gives the errors that point at no field of the form. */
export function useUnplacedErrors(form: RefObject<HTMLFormElement | null>, errors: UserError[]): UserError[] {
  const [general, setGeneral] = useState<UserError[]>([]);

  useEffect(() => {
    const invalid = [...(form.current?.querySelectorAll<HTMLElement>('[data-invalid]') ?? [])];
    setGeneral(
      errors.filter((error) => !invalid.some((field) => pointsAt(error, field.dataset.invalid ?? ''))),
    );
    invalid[0]?.querySelector<HTMLElement>('input:not([type=hidden]), select, textarea')?.focus();
  }, [form, errors]);
  return general;
}

export interface FormProps<Result extends Record<string, Payload>, Input> {
  mutation: Mutation<Result, Input>;
  input(values: Values): NoInfer<Input>;
  /** What is odd about the input. If anything is, it is shown, and the form must be sent a second time. */
  warn?(input: NoInfer<Input>): Promise<string[]>;
  /** The label of the submit button. */
  submit: ReactNode;
  /** Return a path to go there. Otherwise the page is rendered again, unless it is live. */
  onDone?(payload: PayloadOf<Result>, form: HTMLFormElement): string | void;
  /** Shown meanwhile, for a mutation that can take long. */
  waiting?: ReactNode;
  /** Shown once it has worked. */
  done?: ReactNode;
  /** More buttons, beside the submit button. */
  actions?: ReactNode;
  children?: ReactNode;
}

/** A form that sends one mutation. If that fails it keeps what was typed, and moves to the field at fault. */
export function Form<Result extends Record<string, Payload>, Input>(
  props: FormProps<Result, Input>,
): ReactNode {
  const router = useRouter();
  const live = use(LivePage);
  const hydrated = useHydrated();
  const form = useRef<HTMLFormElement>(null);
  const { run, pending, errors } = useMutation(props.mutation);
  const [leaving, startTransition] = useTransition();
  const [succeeded, setSucceeded] = useState(false);
  const [warnings, setWarnings] = useState<string[] | 'asking'>([]);
  const general = useUnplacedErrors(form, errors);
  const warned = warnings !== 'asking' && warnings.length > 0;

  async function send(element: HTMLFormElement): Promise<void> {
    setSucceeded(false);
    const input = props.input(valuesOf(element));
    if (props.warn && !warned) {
      setWarnings('asking');
      // If the site cannot be asked, the mutation will say so.
      const found = await props.warn(input).catch(() => []);
      setWarnings(found);
      if (found.length > 0) return;
    }
    const payload = await run(input);
    if (!payload) return;
    setSucceeded(true);
    const path = props.onDone?.(payload, element);
    startTransition(() => {
      if (path) router.push(path);
      // Also after a push, which would keep the layouts as they were.
      if (path || !live) router.refresh();
    });
  }

  const busy = pending || leaving || warnings === 'asking';
  return (
    <form
      ref={form}
      className="stack"
      method="post"
      onChange={() => warned && setWarnings([])}
      onSubmit={(event) => {
        event.preventDefault();
        // React bubbles a dialog's submit to a form that holds the dialog.
        event.stopPropagation();
        if (!busy) void send(event.currentTarget);
      }}
    >
      <FormErrors value={errors}>{props.children}</FormErrors>
      <ErrorList errors={general} />
      {warned && <Notice tone="bad">{warnings.join(' ')}</Notice>}
      {pending && props.waiting && <Notice>{props.waiting}</Notice>}
      {succeeded && props.done && <Notice tone="good">{props.done}</Notice>}
      <div className="row">
        <button className="button primary" disabled={!hydrated} aria-disabled={busy || undefined}>
          {props.submit}
          {warned && ' anyway'}
        </button>
        {props.actions}
      </div>
      <noscript>This form needs JavaScript.</noscript>
    </form>
  );
}

export function ErrorList({ errors: all }: { errors: UserError[] }): ReactNode {
  const live = use(LivePage);
  const recoveries = useRecoveryCount();
  // Once the site is back a live page shows how things stand. Elsewhere the error is the only sign that nothing was saved.
  const errors = all.filter(({ outage = recoveries }) => !live || outage === recoveries);
  if (errors.length === 0) return null;
  return (
    <Notice tone="bad">
      {errors.map((error, index) => (
        <p key={index}>{error.message}</p>
      ))}
    </Notice>
  );
}
