import type { ReactNode } from 'react';
import { siteUrl } from '@/api/server';
import { loadLeague } from '@/league/load';
import { withSearch } from '@/ui/address';
import { CopyField } from '@/ui/forms/copy-field';

export async function OverlayLink({
  slug,
  of,
  id,
}: {
  slug: string;
  of: 'matches' | 'stages';
  id: string;
}): Promise<ReactNode> {
  const key = (await loadLeague(slug)).viewerScreenKey ?? undefined;
  return (
    <details>
      <summary>Put it on a stream</summary>
      <div className="stack-s">
        <CopyField label="Overlay link" value={await siteUrl(withSearch(`/overlay/${of}/${id}`, { key }))} />
        <p className="small soft">
          In OBS or Streamlabs, add it as a browser source the size of your picture. It shows the score of{' '}
          {of === 'matches' ? 'this match' : 'the match that is being played'} on a clear background.
          {key && ' Whoever has this link can read the whole league, so keep it off the screen.'}
        </p>
      </div>
    </details>
  );
}
