import { headers } from 'next/headers';
import type { ReactNode } from 'react';
import { LinkToken } from './link-token';
import { KEY } from './request';

/** The layout of walls and embeds. One whose address carries a key follows its league by that key. */
export default async function Keyed({ children }: { children: ReactNode }): Promise<ReactNode> {
  return <LinkToken value={(await headers()).get(KEY)}>{children}</LinkToken>;
}
