import { useRef, useState } from 'react';
import { mutate, newKey } from './browser';
import { recoveryCount } from './connection';
import { useLinkToken } from './link-token';
import type { Mutation, Payload, PayloadOf, UserError } from './operation';
import { ApiError } from './request';

const UNREACHABLE: UserError = {
  code: 'API_DOWN',
  message: 'The site could not be reached. Nothing you typed is lost, and it is safe to try again.',
};

/** A request that failed, as a form shows it. */
export function errorOf(error: unknown): UserError {
  return error instanceof ApiError
    ? { code: error.code, message: error.message }
    : { ...UNREACHABLE, outage: recoveryCount() };
}

export interface MutationState<Result extends Record<string, Payload>, Input> {
  /** Gives the payload, or null if there are errors to show. */
  run(input: Input): Promise<PayloadOf<Result> | null>;
  pending: boolean;
  errors: UserError[];
}

export function useMutation<Result extends Record<string, Payload>, Input>(
  mutation: Mutation<Result, Input>,
): MutationState<Result, Input> {
  const link = useLinkToken();
  const [pending, setPending] = useState(false);
  const [errors, setErrors] = useState<UserError[]>([]);
  // An attempt that got no answer may have been applied, so the same input goes again under the same key.
  const unanswered = useRef<{ input: string; key: string }>(null);

  async function run(input: Input): Promise<PayloadOf<Result> | null> {
    const text = JSON.stringify(input);
    if (unanswered.current?.input !== text) unanswered.current = { input: text, key: newKey() };
    setPending(true);
    try {
      const payload = await mutate(mutation, input, unanswered.current.key, { link });
      unanswered.current = null;
      setErrors(payload.userErrors);
      return payload.userErrors.length === 0 ? payload : null;
    } catch (error) {
      setErrors([errorOf(error)]);
      return null;
    } finally {
      setPending(false);
    }
  }

  return { run, pending, errors };
}
