// Which of one person's notices share a delivery, and what it then says. Nothing here reads a clock or a table.
import { DIGEST_FROM } from '../limits';
import type { Message } from '../notice';
import type { Item } from './channel';

const NAMED_AT_MOST = 5;

export type Group = readonly [Item, ...Item[]];

function isGroup(items: readonly Item[]): items is Group {
  return items.length > 0;
}

/** Reminders always go together. So does all else that can wait, if there is much of it or it has been held back. */
export function inDeliveries(items: readonly Item[], standsAlone: (item: Item) => boolean): Group[] {
  const alone = items.filter(standsAlone);
  const rest = items.filter((item) => !standsAlone(item));
  const news = rest.filter(({ notice }) => !notice.mayGoEarly);
  const asOne = news.length >= DIGEST_FROM || news.some(({ notice }) => notice.heldBy === 'PERSON');
  const groups: (readonly Item[])[] = asOne
    ? [rest]
    : [...news.map((item) => [item]), rest.filter(({ notice }) => notice.mayGoEarly)];
  return [...alone.map((item): readonly Item[] => [item]), ...groups].filter(isGroup);
}

export function summaryOf(items: Group): Message {
  if (items.length === 1) return items[0].message;
  const titles = items.slice(0, NAMED_AT_MOST).map(({ message }) => message.title);
  const more = items.length > titles.length ? [`and ${items.length - titles.length} more`] : [];
  const title = items.every(({ notice }) => notice.mayGoEarly)
    ? `${items.length} matches are waiting for you`
    : `${items.length} updates for you`;
  return { kind: 'DIGEST', title, body: [...titles, ...more].join('\n'), path: '/notifications' };
}
