import type { ReactNode } from 'react';
import { useLive } from '@/api/use-live';
import {
  MatchVerifiedSubscription,
  type MatchFragment,
  type VerificationFragment,
} from '@/generated/graphql';
import { count } from '@/ui/format';
import { useKeyed } from '@/ui/league-link';
import { Section } from '@/ui/page';

interface VerificationProps {
  match: MatchFragment;
  rendered: VerificationFragment | null;
  site: string;
}

/** The check of `throwdown verify`, for one match that is over. */
export function Verification({ match, rendered, site }: VerificationProps): ReactNode {
  const check = useLive(
    MatchVerifiedSubscription,
    { matchId: match.id },
    rendered,
    (pushed) => pushed.matchVerified,
  );
  const keyed = useKeyed();
  if (!check) return null;
  const { problem, events, commitments } = check;
  const { slug } = match.league;
  return (
    <Section title="Checked" aside={<a href={keyed(`/leagues/${slug}/events.ndjson`)}>The events</a>}>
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
        To check it without trusting this site, run <code>throwdown verify {`${site}/leagues/${slug}`}</code>.
      </p>
    </Section>
  );
}
