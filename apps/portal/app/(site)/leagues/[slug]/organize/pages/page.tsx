import type { ReactNode } from 'react';
import { found, query } from '@/api/server';
import { LeagueRulesQuery } from '@/generated/graphql';
import { loadOrganizedLeague } from '@/league/load';
import { PostAnnouncement, RulesForm } from '@/noticeboard/forms';
import { LogoForm } from '@/noticeboard/logo-form';
import type { RouteProps } from '@/ui/address';
import { Link } from '@/ui/link';
import { privatePage } from '@/ui/metadata';
import { PageHead, Section } from '@/ui/page';

export const metadata = privatePage('The league’s pages');

export default async function LeaguePagesPage({ params }: RouteProps<'slug'>): Promise<ReactNode> {
  const league = await loadOrganizedLeague((await params).slug);
  const { slug } = league;
  const { rules } = found((await query(LeagueRulesQuery, { slug })).league);
  return (
    <>
      <PageHead title="The league’s pages" deck="Whoever can see the league can read them." />
      <div className="halves">
        <Section
          title="Announce something"
          aside={<Link href={`/leagues/${slug}/announcements`}>Earlier ones</Link>}
        >
          <PostAnnouncement league={league} />
        </Section>
        <Section title="Rules" id="rules">
          <RulesForm league={league} text={rules?.text ?? ''} />
        </Section>
        <Section title="Logo">
          <LogoForm league={league} />
        </Section>
      </div>
    </>
  );
}
