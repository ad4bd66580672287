import NextLink from 'next/link';
import type { ComponentProps, ReactNode } from 'react';

/** Every page is rendered on request, so prefetching a table's worth of links would only load the server. */
export function Link(props: ComponentProps<typeof NextLink>): ReactNode {
  return <NextLink prefetch={false} {...props} />;
}
