import { createContext } from 'react';

/** True where subscriptions carry all that is on show, so that a form or a button need not have it rendered again. */
export const LivePage = createContext(false);
