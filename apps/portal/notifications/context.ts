import { createContext } from 'react';

/** The account that the page's notices are for. Null for a visitor, a guest, or a page outside the site's frame. */
export const Notified = createContext<{ accountId: string; unread: number } | null>(null);
