import type { ReactNode } from 'react';
import { SCOWL_NOTICES } from '@/generated/notices';
import { describePage } from '@/ui/metadata';
import { PageHead, Section } from '@/ui/page';

export const metadata = describePage('Credits', 'Where the games, the dictionary and the ratings come from.');

export default function CreditsPage(): ReactNode {
  return (
    <div className="page measure">
      <PageHead kicker="Credits" title="Standing on other people’s fists" />
      <Section title="The games">
        <div className="prose stack">
          <p>
            Diplomatic RPS, its antes and dividends, and the three games of 1999 in our examples are from
            Chuck Moulton’s RPS page. Word RPS and its two example matches are from the Halfbakery.
          </p>
          <p>The two-player ratings are Mark Glickman’s Glicko-2.</p>
        </div>
      </Section>
      <Section title="The type">
        <p className="prose">
          Archivo, by Omnibus-Type, Newsreader, by Production Type, and Roboto Condensed, by Google, all under
          the SIL Open Font License.
        </p>
      </Section>
      <Section title="The dictionary" id="dictionary">
        <p className="prose">
          Challenges are ruled on by a word list made from SCOWL, by Kevin Atkinson and others. These are its
          notices.
        </p>
        <pre className="card small">{SCOWL_NOTICES}</pre>
      </Section>
    </div>
  );
}
