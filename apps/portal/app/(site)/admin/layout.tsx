import type { ReactNode } from 'react';
import { forAdministrators } from '@/admin/load';
import { query } from '@/api/server';
import { ShellQuery } from '@/generated/graphql';
import { NavLink } from '@/ui/nav-link';

export default async function AdminLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  await forAdministrators((await query(ShellQuery, {})).administration);
  return (
    <>
      <nav className="strip" aria-label="Administer">
        <NavLink href="/admin" exact>
          Reports
        </NavLink>
        <NavLink href="/admin/leagues">Leagues</NavLink>
        <NavLink href="/admin/accounts">Accounts</NavLink>
        <NavLink href="/admin/site">Site</NavLink>
        <NavLink href="/admin/health">Health</NavLink>
        <NavLink href="/admin/log">Log</NavLink>
      </nav>
      {children}
    </>
  );
}
