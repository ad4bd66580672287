import { useState } from 'react';
import type { Operation } from './operation';
import { useSubscription } from './use-subscription';

/** The last that a subscription carried, for what the server does not render. It starts again when `since` changes. */
export function usePushed<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables> | null,
  since?: unknown,
): Result | undefined {
  const [pushed, setPushed] = useState<Result>();
  useSubscription(operation, variables, setPushed, since);
  return pushed;
}
