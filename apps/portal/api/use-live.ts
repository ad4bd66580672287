import { useEffect, useState } from 'react';
import type { Operation } from './operation';
import { useSubscription } from './use-subscription';

/** Going Back mounts a page again with its first render, so what each subscription made of that render is kept. */
const lastShown = new WeakMap<object, Map<string, unknown>>();

function keep(operation: string, rendered: unknown, value: unknown): void {
  if (rendered instanceof Object)
    lastShown.set(rendered, new Map(lastShown.get(rendered)).set(operation, value));
}

function recall<Value>(operation: string, rendered: Value): Value {
  const kept = rendered instanceof Object ? lastShown.get(rendered) : undefined;
  return kept?.has(operation) ? (kept.get(operation) as Value) : rendered;
}

/**
 * What the server rendered, and from then on what a subscription carries. `rendered` must keep its identity
 * between the browser's renders, as a prop from a server component does. With null `variables` nothing is opened.
 *
 * A new render from the server replaces what was pushed before it. It may itself be older than the last push, so
 * the subscription starts again, and its first message settles the matter.
 *
 * If the value is gone, as for someone who is removed from a private league, the page is loaded again, to say so and
 * to forget the pages that it has kept.
 */
export function useLive<Result, Variables, Value>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables> | null,
  rendered: Value,
  take: (pushed: Result, shown: Value) => Value,
): Value {
  const [latest, setLatest] = useState({ over: rendered, value: recall(operation, rendered) });
  const shown = ({ over, value }: typeof latest): Value =>
    over === rendered ? value : recall(operation, rendered);
  useSubscription(
    operation,
    variables,
    (pushed) => setLatest((before) => ({ over: rendered, value: take(pushed, shown(before)) })),
    rendered,
    () => location.reload(),
  );
  useEffect(() => keep(operation, latest.over, latest.value), [operation, latest]);
  return shown(latest);
}
