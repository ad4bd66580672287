import { useRef, useState } from 'react';

interface Tap<Value> {
  readonly id: number;
  readonly value: Value;
  /** The server's value when it accepted the tap, or until then its latest. */
  readonly over: Value;
  readonly accepted: boolean;
}

/**
 * Shows what a tap will make of a value before the server has answered, and `actual` again if `send` gives null.
 * React's useOptimistic lets go when the answer comes, which may be before the subscription has the new value.
 */
export function useOptimisticValue<Value extends string | boolean | null>(
  actual: Value,
): [shown: Value, tap: (value: Value, send: () => Promise<object | null>) => void] {
  const [last, setLast] = useState<Tap<Value> | null>(null);
  const taps = useRef({ count: 0, queue: Promise.resolve() });
  if (last?.accepted && (actual === last.value || actual !== last.over)) setLast(null);
  else if (last && actual !== last.over) setLast({ ...last, over: actual });

  function tap(value: Value, send: () => Promise<object | null>): void {
    const id = ++taps.current.count;
    setLast({ id, value, over: actual, accepted: false });
    // One at a time, so that a change of mind is never overtaken.
    taps.current.queue = taps.current.queue.then(send).then((answer) => {
      setLast((shown) => (shown?.id !== id ? shown : answer && { ...shown, accepted: true }));
    });
  }

  return [last ? last.value : actual, tap];
}
