import { projectedTopic } from '@throwdown/consumers';
import { type RecordedEvent, topics } from '@throwdown/event-log';
import type { Context } from '@throwdown/graphql';
import { Events, Heads, type Selection } from './events';

const READ_AT_ONCE = 200;

/**
 * Gives the events after a position, for ever. They are read from the log only as the subscriber takes them,
 * so a slow one costs no memory and misses nothing.
 */
export function follow(
  context: Context,
  selection: Selection,
  after: number,
): AsyncIterableIterator<RecordedEvent> {
  const { leagueId } = selection;
  // The worker's signal makes up for one that was lost with the process that wrote the event.
  const heads = context.live([topics.log(leagueId), projectedTopic(leagueId)], () =>
    context.load(Heads, leagueId),
  );
  let head = after;
  let unsent: RecordedEvent[] = [];

  return {
    async next() {
      for (;;) {
        const value = unsent.shift();
        if (value) return { done: false, value };
        if (after >= head) {
          const changed = await heads.next();
          if (changed.done) return changed;
          head = changed.value;
        }
        context.refresh();
        unsent = await context.load(Events, { ...selection, after, limit: READ_AT_ONCE });
        const last = unsent.at(-1)?.position ?? after;
        // A short read has seen all up to the head, so what the filters left out is not looked through again.
        after = unsent.length < READ_AT_ONCE ? Math.max(last, head) : last;
      }
    },
    async return() {
      await heads.return?.();
      return { done: true, value: undefined };
    },
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}
