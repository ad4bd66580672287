import { useEffect, useEffectEvent } from 'react';
import { backOff } from './connection';
import { useLinkToken } from './link-token';
import type { Operation } from './operation';

/**
 * Listens while the component is mounted and has `variables`, across dropped connections. It subscribes afresh
 * whenever `since` changes. The socket's code loads after the page.
 */
export function useSubscription<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables> | null,
  onData: (data: Result) => void,
  since?: unknown,
  onGone?: () => void,
): void {
  const link = useLinkToken();
  const handle = useEffectEvent(onData);
  const gone = useEffectEvent(() => onGone?.());
  const key = variables && JSON.stringify(variables);

  useEffect(() => {
    if (!key) return;
    const parsed: unknown = JSON.parse(key);
    let mounted = true;
    let stop: (() => void) | undefined;
    async function start(failures: number): Promise<void> {
      const socket = await import('./socket').catch(() => backOff(failures));
      if (!mounted) return;
      if (!socket) return start(failures + 1);
      stop = socket.subscribe(
        operation,
        parsed,
        (data) => handle(data as Result),
        link,
        () => gone(),
      );
    }
    void start(0);
    return () => {
      mounted = false;
      stop?.();
    };
  }, [operation, key, since, link]);
}
