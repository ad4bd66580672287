import type { ReactNode } from 'react';
import { siteUrl } from '@/api/server';
import { withSearch } from '@/ui/address';
import { CopyField } from '@/ui/forms/copy-field';
import { loadLeague } from './load';

interface ScreenLinkProps {
  slug: string;
  path: string;
  /** The league's invite code, for a wall that lets newcomers in. */
  invite?: string;
}

/** The address of a wall for a projector at which nobody signs in, where the plain one would not do. */
export async function ScreenLink({ slug, path, invite }: ScreenLinkProps): Promise<ReactNode> {
  const { viewerScreenKey: key } = await loadLeague(slug);
  if (!key && !invite) return null;
  const address = withSearch(path, { key: key ?? undefined, invite });
  return (
    <details>
      <summary>Show it on another screen</summary>
      <div className="stack-s">
        <CopyField label="Big-screen link" value={await siteUrl(address)} />
        <p className="small soft">
          It needs no sign-in. {key && 'Whoever has it can read the whole league, so keep it among members. '}
          {invite && 'It holds the league’s invite code.'}
        </p>
      </div>
    </details>
  );
}
