import type { ReactNode } from 'react';
import { Download } from '@/ui/download';
import { Section } from '@/ui/page';

export function ExportLeague({ url }: { url: string }): ReactNode {
  return (
    <Section title="Move to another site">
      <p>
        Export the league, and on the other site choose <strong>Found a league</strong>, then{' '}
        <strong>Bring it here</strong>. Results, ratings and seasons go with it, and people claim their
        players again.
      </p>
      <div className="row">
        <Download url={url}>Export the league</Download>
      </div>
      <p className="small soft">
        The file has the addresses on the roster, so keep it to yourself. The league goes on here, and what is
        played after the export is not in the file.
      </p>
    </Section>
  );
}
