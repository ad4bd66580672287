import type { ReactNode } from 'react';
import { siteUrl } from '@/api/server';
import { withSearch } from '@/ui/address';
import { CopyField } from '@/ui/copy-field';
import { loadLeague } from './load';

/** In a league that is closed to visitors, the address of a wall for a projector at which nobody signs in. */
export async function ScreenLink({ slug, path }: { slug: string; path: string }): Promise<ReactNode> {
  const { viewerScreenKey: key } = await loadLeague(slug);
  if (!key) return null;
  return (
    <details>
      <summary>Show it on another screen</summary>
      <div className="stack-s">
        <CopyField label="Big-screen link" value={await siteUrl(withSearch(path, { key }))} />
        <p className="small soft">
          It needs no sign-in. Whoever has it can read the whole league, so keep it among members.
        </p>
      </div>
    </details>
  );
}
