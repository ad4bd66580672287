'use client';

import { useRouter } from 'next/navigation';
import { type ReactNode, use } from 'react';
import type { Mutation, Payload, PayloadOf } from '@/api/operation';
import { useMutation } from '@/api/use-mutation';
import { ErrorList } from './form';
import { LivePage } from '../live-page';
import { useHydrated } from '../time';

export interface ActionProps<Result extends Record<string, Payload>, Input> {
  mutation: Mutation<Result, Input>;
  input: NoInfer<Input>;
  /** The button's classes beside "button", such as "primary small". */
  look?: string;
  /** For a button whose own text does not say whom it is about. */
  label?: string;
  /** Return a path to go there. Otherwise the page is rendered again, unless it is live. */
  onDone?(payload: PayloadOf<Result>): string | void;
  children: ReactNode;
}

/** A button that sends one mutation. Without `onDone`, a server component can render it. */
export function ActionButton<Result extends Record<string, Payload>, Input>(
  props: ActionProps<Result, Input>,
): ReactNode {
  const router = useRouter();
  const live = use(LivePage);
  const hydrated = useHydrated();
  const { run, pending, errors } = useMutation(props.mutation);

  async function act(): Promise<void> {
    const payload = pending ? null : await run(props.input);
    if (!payload) return;
    const path = props.onDone?.(payload);
    if (path) router.push(path);
    if (path || !live) router.refresh();
  }

  return (
    <>
      <button
        type="button"
        className={`button ${props.look ?? ''}`}
        aria-label={props.label}
        disabled={!hydrated}
        aria-disabled={pending || undefined}
        onClick={() => void act()}
      >
        {props.children}
      </button>
      <ErrorList errors={errors} />
    </>
  );
}
