import type { ReactNode } from 'react';
import { Suspend } from '@/admin/account-tools';
import { LeagueFacts } from '@/admin/league-facts';
import { LeagueTools } from '@/admin/league-tools';
import { forAdministrators } from '@/admin/load';
import { ResetName } from '@/admin/report-forms';
import { query } from '@/api/server';
import { AdminReportsQuery, ReportSettleMutation } from '@/generated/graphql';
import { ActionButton } from '@/ui/forms/action-button';
import { readSearch, type RouteProps } from '@/ui/address';
import { privatePage } from '@/ui/metadata';
import { Empty, PageHead, Tabs } from '@/ui/page';
import { Pager } from '@/ui/pager';
import { Time } from '@/ui/time';

export const metadata = privatePage('Reports');

export default async function ReportsPage(props: RouteProps): Promise<ReactNode> {
  const search = await readSearch(props);
  const settled = search.show === 'closed';
  const { administration, viewer } = await query(AdminReportsQuery, { settled, after: search.after });
  const { reports } = await forAdministrators(administration);
  return (
    <div className="stack measure">
      <PageHead kicker="Administration" title="Reports" />
      <Tabs
        label="Which reports"
        tabs={[
          { href: '/admin', label: 'Waiting', current: !settled },
          { href: '/admin?show=closed', label: 'Closed', current: settled },
        ]}
      />
      {reports.nodes.length === 0 && (
        <Empty title={settled ? 'No report has been closed' : 'No report is waiting'}>
          Anyone with an account can report a league or a name, at the foot of its page.
        </Empty>
      )}
      <ul className="list">
        {reports.nodes.map(
          ({ id, league, playerId, playerName, playerAccount, reporter, reason, createdAt }) => (
            <li key={id} className="stack-s">
              {playerName && (
                <p>
                  The name{' '}
                  <strong>
                    <bdi>{playerName}</bdi>
                  </strong>
                  , in
                </p>
              )}
              <LeagueFacts league={league} />
              <p className="prose">
                <q dir="auto">{reason}</q>
              </p>
              <p className="small soft">
                From <bdi>{reporter ? `${reporter.name} (${reporter.email})` : 'a deleted account'}</bdi>,{' '}
                <Time at={createdAt} />
              </p>
              {!settled && (
                <div className="row">
                  {playerId ? (
                    <ResetName playerId={playerId} name={playerName ?? ''} />
                  ) : (
                    <LeagueTools league={league} viewerId={viewer?.id} />
                  )}
                  {playerAccount && <Suspend account={playerAccount} />}
                  <ActionButton mutation={ReportSettleMutation} input={{ reportId: id }} look="primary small">
                    Close the report
                  </ActionButton>
                </div>
              )}
            </li>
          ),
        )}
      </ul>
      <Pager path="/admin" search={search} pageInfo={reports.pageInfo} />
    </div>
  );
}
