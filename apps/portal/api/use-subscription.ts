import { useEffect, useEffectEvent } from 'react';
import { backOff } from './connection';
import type { Operation } from './operation';

/** Listens while the component is mounted, across dropped connections. The socket's code loads after the page. */
export function useSubscription<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
  onData: (data: Result) => void,
): void {
  const handle = useEffectEvent(onData);
  const key = JSON.stringify(variables);

  useEffect(() => {
    let mounted = true;
    let stop: (() => void) | undefined;
    async function start(failures: number): Promise<void> {
      const socket = await import('./socket').catch(() => backOff(failures));
      if (!mounted) return;
      if (!socket) return start(failures + 1);
      stop = socket.subscribe(operation, JSON.parse(key), (data) => handle(data as Result));
    }
    void start(0);
    return () => {
      mounted = false;
      stop?.();
    };
  }, [operation, key]);
}
