import { GraphQLError } from 'graphql';
import { LRUCache } from 'lru-cache';
import type { Topic, Topics } from '../questions';
import { Thinker } from '../thinker';

const MAX_BACKLOG = 200;

/** Anyone may ask for a report, so reports have a thread of their own and never make a bot miss a deadline. */
const analyst = new Thinker();

/** Asks the analyst once for each key, and keeps the latest answers. */
export function reportsOn<Of extends Topic>(
  topic: Of,
  kept: number,
): (key: string, question: Topics[Of]['question']) => Promise<Topics[Of]['answer']> {
  const reports = new LRUCache<string, Promise<Topics[Of]['answer']>>({ max: kept });
  return async (key, question) => {
    const known = reports.get(key);
    if (known) return known;
    if (analyst.backlog >= MAX_BACKLOG) {
      throw new GraphQLError('Too many reports are being worked out. Try again shortly.', {
        extensions: { code: 'THROTTLED' },
      });
    }
    const report = analyst.ask(topic, question);
    reports.set(key, report);
    report.catch(() => reports.delete(key));
    return report;
  };
}
