import type { ReactNode } from 'react';
import { query } from '@/api/server';
import { OwnPlaceQuery, type StageFragment } from '@/generated/graphql';
import { Link } from '@/ui/link';
import { Section } from '@/ui/page';
import { EntrantTools } from './entrant-tools';

/** Lets an entrant take leave or withdraw without asking an organizer. */
export async function OwnPlace({
  stage,
  playerId,
  slug,
}: {
  slug: string;
  stage: StageFragment;
  playerId: string;
}): Promise<ReactNode> {
  if (stage.status !== 'RUNNING' && stage.status !== 'PAUSED') return null;
  const standing = (await query(OwnPlaceQuery, { id: stage.id, playerId })).stage?.standing;
  if (standing?.status !== 'ACTIVE' && standing?.status !== 'AWAY') return null;
  return (
    <Section title="Cannot play?">
      {stage.play.windowed && (
        <p className="small">
          Away for a week? Ask for more time beside{' '}
          <Link href={`/leagues/${slug}/players/${playerId}#fixtures`}>that fixture</Link>, or in its match
          once it has opened.
        </p>
      )}
      <div className="row">
        <EntrantTools stage={stage} player={standing.player} status={standing.status} />
      </div>
    </Section>
  );
}
