import type { ReactNode } from 'react';
import type { NoticeboardFragment } from '@/generated/graphql';
import { Link } from '@/ui/link';
import { Time } from '@/ui/time';

const NEWS_FOR_MS = 14 * 86_400_000;

/** On a league's page: its latest announcement while that is news, and the way to the rest and to its rules. */
export function Latest({ slug, board }: { slug: string; board: NoticeboardFragment }): ReactNode {
  const [latest] = board.announcements.nodes;
  if (!latest && !board.rules) return null;
  const home = `/leagues/${slug}`;
  return (
    <div className="stack-s">
      {latest && Date.now() - Date.parse(latest.postedAt) < NEWS_FOR_MS && (
        <Link className="match-card league-card" href={`${home}/announcements/${latest.id}`}>
          <span className="kicker">
            Announced <Time at={latest.postedAt} show="date" />
          </span>
          <bdi className="headline">{latest.title}</bdi>
          {latest.excerpt && <bdi className="small soft excerpt">{latest.excerpt}</bdi>}
        </Link>
      )}
      <p className="row small">
        {latest && <Link href={`${home}/announcements`}>All announcements</Link>}
        {board.rules && <Link href={`${home}/rules`}>League rules</Link>}
      </p>
    </div>
  );
}
