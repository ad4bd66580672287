import type { ReactNode } from 'react';
import { found, query, siteUrl } from '@/api/server';
import { MatchVerificationQuery } from '@/generated/graphql';
import { count } from '@/ui/format';
import { Section } from '@/ui/page';

/** The check of `throwdown verify`, for one match. */
export async function Verification({ matchId, slug }: { matchId: string; slug: string }): Promise<ReactNode> {
  const { problem, events, commitments } = found(
    (await query(MatchVerificationQuery, { matchId })).matchVerification,
  );
  return (
    <Section title="Checked" aside={<a href={`/leagues/${slug}/events.ndjson`}>The events</a>}>
      {problem ? (
        <p className="notice small">
          <strong>This match does not hold.</strong> {problem}
        </p>
      ) : (
        <p className="small">
          <strong>It holds.</strong> Refereed again from {count(events, 'public event')}, the match comes out
          the same.
          {commitments > 0 && ` Every revealed throw (${commitments} in all) is the one that was sealed.`}
        </p>
      )}
      <p className="small soft">
        To check it without trusting this site, run{' '}
        <code>throwdown verify {await siteUrl(`/leagues/${slug}`)}</code>.
      </p>
    </Section>
  );
}
