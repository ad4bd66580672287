import type { ReactNode } from 'react';
import { Link } from '@/ui/link';
import { Section } from '@/ui/page';

/** For a league that has had no season. */
export function FirstSteps({ slug, players }: { slug: string; players: number }): ReactNode {
  const desk = `/leagues/${slug}/organize`;
  const hasField = players >= 2;
  return (
    <Section title="Get the league going">
      <ol className="list">
        <li className="row spread">
          <p>
            <strong>1. Bring in your players.</strong>{' '}
            <span className="soft">
              {players > 0 ? `${players} so far.` : 'Paste a list, or share the invite link.'}
            </span>
          </p>
          <Link className={hasField ? 'button quiet' : 'button primary'} href={`${desk}/roster/import`}>
            Import a roster
          </Link>
        </li>
        <li className="row spread">
          <p>
            <strong>2. Set up a season.</strong> <span className="soft">It then runs by itself.</span>
          </p>
          <Link className={hasField ? 'button primary' : 'button quiet'} href={`${desk}/seasons/new`}>
            Set up a season
          </Link>
        </li>
      </ol>
      <p className="soft">
        For one evening, <Link href={`${desk}/tournaments/new`}>run a tournament</Link> instead. It needs no
        roster.
      </p>
    </Section>
  );
}
