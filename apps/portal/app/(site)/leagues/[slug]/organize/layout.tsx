import type { ReactNode } from 'react';
import { query } from '@/api/server';
import { MailServiceQuery } from '@/generated/graphql';
import { loadOrganizedLeague } from '@/league/load';
import { NavLink } from '@/ui/nav-link';

interface Props {
  params: Promise<{ slug: string }>;
  children: ReactNode;
}

export default async function OrganizeLayout({ params, children }: Props): Promise<ReactNode> {
  const { slug, archivedAt } = await loadOrganizedLeague((await params).slug);
  const { mailService } = await query(MailServiceQuery, {});
  const desk = `/leagues/${slug}/organize`;
  // People can still be removed and erased.
  if (archivedAt) {
    return (
      <>
        <nav className="strip" aria-label="Organize">
          <NavLink href={`${desk}/roster`}>Roster</NavLink>
          <NavLink href={`${desk}/settings`}>Settings</NavLink>
        </nav>
        {children}
      </>
    );
  }
  return (
    <>
      <nav className="strip" aria-label="Organize">
        <NavLink href={desk} exact>
          Desk
        </NavLink>
        <NavLink href={`${desk}/seasons`}>Seasons</NavLink>
        <NavLink href={`${desk}/tournaments/new`}>Tournament</NavLink>
        <NavLink href={`${desk}/roster`}>Roster</NavLink>
        {mailService.sends && <NavLink href={`${desk}/mail`}>Mail</NavLink>}
        <NavLink href={`${desk}/pages`}>Announce</NavLink>
        <NavLink href={`${desk}/import`}>Records</NavLink>
        <NavLink href={`${desk}/words`}>Words</NavLink>
        <NavLink href={`${desk}/settings`}>Settings</NavLink>
      </nav>
      {children}
    </>
  );
}
