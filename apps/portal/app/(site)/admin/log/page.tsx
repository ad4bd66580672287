import type { ReactNode } from 'react';
import { forAdministrators } from '@/admin/load';
import { query } from '@/api/server';
import { type AdministratorActKind, AdminLogQuery } from '@/generated/graphql';
import { readSearch, type RouteProps } from '@/ui/address';
import { isolate } from '@/ui/format';
import { privatePage } from '@/ui/metadata';
import { PageHead } from '@/ui/page';
import { Pager } from '@/ui/pager';
import { Time } from '@/ui/time';

export const metadata = privatePage('Administrators’ log');

const HEADLINES: Record<AdministratorActKind, (subject: { league: string; account: string }) => string> = {
  ADMINISTRATOR_ADDED: ({ account }) => `Made ${account} an administrator`,
  ADMINISTRATOR_REMOVED: ({ account }) => `Removed ${account} as an administrator`,
  ACCOUNT_SUSPENDED: ({ account }) => `Suspended ${account}`,
  ACCOUNT_UNSUSPENDED: ({ account }) => `Lifted the suspension of ${account}`,
  FOUNDER_ADDED: ({ account }) => `Let ${account} found leagues`,
  FOUNDER_REMOVED: ({ account }) => `Stopped ${account} founding leagues`,
  LEAGUE_HIDDEN: ({ league }) => `Hid ${league}`,
  LEAGUE_UNHIDDEN: ({ league }) => `Unhid ${league}`,
  LEAGUE_ARCHIVED: ({ league }) => `Archived ${league}`,
  LEAGUE_REOPENED: ({ league }) => `Reopened ${league}`,
  LEAGUE_DELETED: ({ league }) => `Deleted ${league}`,
  LEAGUE_RESTORED: ({ league }) => `Restored ${league}`,
  LEAGUE_VISITED: ({ league }) => `Opened ${league}`,
  NAME_RESET: ({ league }) => `Replaced a name in ${league}`,
  REPORT_SETTLED: ({ league }) => `Closed a report about ${league}`,
  SITE_UPDATED: () => 'Changed the site’s settings',
};

/** The note on a change of settings names the API's fields. */
const inWords = (fields: string): string =>
  `Changed: ${fields.replace('privacy', 'privacy notice').replace('founding', 'who may found leagues')}`;

export default async function LogPage(props: RouteProps): Promise<ReactNode> {
  const search = await readSearch(props);
  const { acts } = await forAdministrators(
    (await query(AdminLogQuery, { after: search.after })).administration,
  );
  return (
    <div className="stack measure">
      <PageHead
        kicker="Administration"
        title="Log"
        deck="All that administrators have done. None of them can change it."
      />
      <ul className="list">
        {acts.nodes.map(({ id, kind, administratorName, leagueName, accountName, note, occurredAt }) => (
          <li key={id}>
            <p>
              <strong>
                {HEADLINES[kind]({
                  league: isolate(leagueName ?? 'a purged league'),
                  account: isolate(accountName ?? 'a deleted account'),
                })}
              </strong>
            </p>
            {note && <p dir="auto">{kind === 'SITE_UPDATED' ? inWords(note) : note}</p>}
            <p className="small soft">
              <bdi>{administratorName ?? 'The command line'}</bdi>, <Time at={occurredAt} show="date" />,{' '}
              <Time at={occurredAt} show="time" />
            </p>
          </li>
        ))}
      </ul>
      <Pager path="/admin/log" search={search} pageInfo={acts.pageInfo} />
    </div>
  );
}
