import type { ReactNode } from 'react';

export function Logo({ url }: { url: string | null }): ReactNode {
  return url && <img className="league-logo" src={url.replace(/^.*?\/\/[^/]+/, '')} alt="" />;
}
