import type { ReactNode } from 'react';
import { found, query } from '@/api/server';
import { AuditTrailQuery, type AuditKind } from '@/generated/graphql';
import { leagueMetadata } from '@/league/load';
import { AuditEntry } from '@/season/audit/audit-entry';
import { readSearch, withSearch, type RouteProps } from '@/ui/address';
import { Empty, PageHead, Tabs } from '@/ui/page';
import { Pager } from '@/ui/pager';

const PURPOSE = 'Every change made by hand to play, results and who takes part: by whom, and why.';

const FILTERS: { show?: string; label: string; kinds?: AuditKind[] }[] = [
  { label: 'Everything' },
  {
    show: 'corrections',
    label: 'Corrections',
    kinds: [
      'RESULT_CORRECTED',
      'RECORD_CORRECTED',
      'MATCH_VOIDED',
      'APPEAL_OVERTURNED',
      'FIXTURE_KEPT',
      'FIXTURE_REPLAYED',
    ],
  },
  {
    show: 'people',
    label: 'People',
    kinds: [
      'PLAYER_CLAIMED',
      'PLAYERS_MERGED',
      'PLAYER_ERASED',
      'PLAYER_REMOVED',
      'PLAYER_RESTORED',
      'MENTIONS_BLANKED',
      'ORGANIZER_ADDED',
      'ORGANIZER_REMOVED',
      'SCOREKEEPER_ADDED',
      'SCOREKEEPER_REMOVED',
      'ENTRANT_ADDED',
      'ENTRANT_ON_LEAVE',
      'ENTRANT_RETURNED',
      'ENTRANT_WITHDREW',
      'ENTRANT_REINSTATED',
      'ENTRANT_SUBSTITUTED',
    ],
  },
];

export const generateMetadata = leagueMetadata('Audit trail', PURPOSE);

export default async function AuditPage(props: RouteProps<'slug'>): Promise<ReactNode> {
  const { slug } = await props.params;
  const search = await readSearch(props);
  const kinds = FILTERS.find(({ show }) => show === search.show)?.kinds;
  const { auditTrail } = found((await query(AuditTrailQuery, { slug, kinds, after: search.after })).league);
  const path = `/leagues/${slug}/audit`;
  return (
    <>
      <PageHead kicker="On the record" title="Audit trail" deck={PURPOSE} />
      <div className="stack measure">
        <Tabs
          label="Show"
          tabs={FILTERS.map((each) => ({
            href: withSearch(path, { show: each.show }),
            label: each.label,
            current: each.kinds === kinds,
          }))}
        />
        {auditTrail.nodes.length === 0 && (
          <Empty title="Nothing has been changed">A correction would show here at once, and for good.</Empty>
        )}
        <ol className="list">
          {auditTrail.nodes.map((entry) => (
            <AuditEntry key={entry.id} slug={slug} entry={entry} />
          ))}
        </ol>
        <Pager path={path} search={search} pageInfo={auditTrail.pageInfo} />
      </div>
    </>
  );
}
