import type { ReactNode } from 'react';
import { AccountTools } from '@/admin/account-tools';
import { forAdministrators } from '@/admin/load';
import { query } from '@/api/server';
import { AdminAccountsQuery } from '@/generated/graphql';
import { SearchBox } from '@/league/search-box';
import { readSearch, type RouteProps, withSearch } from '@/ui/address';
import { count } from '@/ui/format';
import { Link } from '@/ui/link';
import { privatePage } from '@/ui/metadata';
import { Badge, Empty, PageHead, Tabs } from '@/ui/page';
import { Pager } from '@/ui/pager';
import { Time } from '@/ui/time';

export const metadata = privatePage('All accounts');

const PATH = '/admin/accounts';
const VIEWS = [
  ['All', undefined],
  ['Administrators', 'ADMINISTRATOR'],
  ['Founders', 'FOUNDER'],
  ['Suspended', 'SUSPENDED'],
] as const;

export default async function AccountsPage(props: RouteProps): Promise<ReactNode> {
  const search = await readSearch(props);
  const { q, after } = search;
  const standing = VIEWS.find(([, each]) => each === search.show)?.[1];
  const { administration, site } = await query(AdminAccountsQuery, { search: q, standing, after });
  const { accounts, administrators } = await forAdministrators(administration);
  return (
    <div className="stack measure">
      <PageHead kicker="Administration" title="Accounts" deck={count(accounts.totalCount, 'account')} />
      <SearchBox action={PATH} label="Find a name or address" value={q} keep={{ show: standing }} />
      <Tabs
        label="Which accounts"
        tabs={VIEWS.map(([label, show]) => ({
          href: withSearch(PATH, { q, show }),
          label,
          current: show === standing,
        }))}
      />
      {accounts.nodes.length === 0 && (
        <Empty title="No account is like that">
          <Link href={PATH}>See them all</Link>.
        </Empty>
      )}
      <ul className="list">
        {accounts.nodes.map((account) => (
          <li key={account.id} className="stack-s">
            <div>
              <p className="row">
                <strong>
                  <bdi>{account.name}</bdi>
                </strong>
                {account.isAdministrator && <Badge tone="good">Administrator</Badge>}
                {account.isFounder && <Badge>May found</Badge>}
                {account.suspendedAt && <Badge tone="bad">Suspended</Badge>}
              </p>
              <p className="small soft">
                {account.email} · since <Time at={account.createdAt} show="date" />
                {account.leagueCount > 0 && (
                  <>
                    {' '}
                    · runs{' '}
                    <Link href={`/admin/leagues?organizer=${account.id}`}>
                      {count(account.leagueCount, 'league')}
                    </Link>
                  </>
                )}
              </p>
            </div>
            <div className="row">
              <AccountTools
                account={account}
                choosing={site.founding === 'CHOSEN'}
                soleAdministrator={administrators.totalCount === 1}
              />
            </div>
          </li>
        ))}
      </ul>
      <Pager path={PATH} search={search} pageInfo={accounts.pageInfo} />
    </div>
  );
}
