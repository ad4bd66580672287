import { loadLeague } from '@/league/load';
import type { ReactNode } from 'react';
import { siteUrl } from '@/api/server';
import { PrintButton } from '@/bracket/print-button';
import { withSearch } from '@/ui/address';
import { CopyField } from '@/ui/forms/copy-field';
import { Download } from '@/ui/download';
import { Section } from '@/ui/page';

const EMBED_ROW_PX = 41;
const EMBED_FRAME_PX = 170;
const EMBED_MAX_PX = 1200;

interface TakeAwayProps {
  csvUrl: string;
  asOf?: string;
  /** The day that `asOf` ends. */
  day?: string;
  slug: string;
  embedPath: string;
  rows: number;
  /** Which to embed, for a stage that has both. */
  view?: 'bracket' | 'table';
  printable?: boolean;
}

export async function TakeAway({
  csvUrl,
  asOf,
  day,
  slug,
  rows,
  view,
  printable,
  ...props
}: TakeAwayProps): Promise<ReactNode> {
  const key = (await loadLeague(slug)).viewerScreenKey ?? undefined;
  const embedPath = withSearch(props.embedPath, {
    key,
    on: asOf && day,
    view: view === 'table' ? view : undefined,
  });
  const height = Math.min(EMBED_FRAME_PX + rows * EMBED_ROW_PX * (view === 'bracket' ? 2 : 1), EMBED_MAX_PX);
  const snippet = `<iframe src="${await siteUrl(embedPath)}" title="${view === 'bracket' ? 'Bracket' : 'Standings'}" width="100%" height="${height}" style="border:0" loading="lazy"></iframe>`;
  return (
    <Section title="Take it with you">
      <CopyField label={`Embed this ${view ?? 'table'} in your own site`} value={snippet} />
      {key && (
        <p className="small soft">
          It holds a secret link. Whoever can see that page can read the whole league.
        </p>
      )}
      <div className="row">
        <Download url={withSearch(csvUrl, { asOf })}>
          {view === 'bracket' ? 'The placings' : 'This table'}, CSV
        </Download>
        {printable && <PrintButton />}
        <a className="small" href={embedPath}>
          See it embedded
        </a>
      </div>
    </Section>
  );
}

export async function CalendarFeed({ url }: { url: string }): Promise<ReactNode> {
  const { pathname, search } = new URL(url, 'http://site.invalid');
  const address = await siteUrl(pathname + search);
  return (
    <div className="stack-s">
      <CopyField label="Calendar feed" value={address} />
      <div className="row">
        <a className="button quiet small" href={address.replace(/^https?:/, 'webcal:')}>
          Subscribe
        </a>
        <Download url={url}>Download once</Download>
      </div>
    </div>
  );
}
