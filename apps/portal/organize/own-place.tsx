import type { ReactNode } from 'react';
import { query } from '@/api/server';
import { OwnPlaceQuery, type StageFragment } from '@/generated/graphql';
import { Section } from '@/ui/page';
import { EntrantTools } from './entrant-tools';

/** Lets an entrant take leave or withdraw without asking an organizer. */
export async function OwnPlace({
  stage,
  playerId,
}: {
  stage: StageFragment;
  playerId: string;
}): Promise<ReactNode> {
  if (stage.status !== 'RUNNING' && stage.status !== 'PAUSED') return null;
  const standing = (await query(OwnPlaceQuery, { id: stage.id, playerId })).stage?.standing;
  if (standing?.status !== 'ACTIVE' && standing?.status !== 'AWAY') return null;
  return (
    <Section title="Cannot play?">
      <div className="row">
        <EntrantTools stage={stage} player={standing.player} status={standing.status} />
      </div>
    </Section>
  );
}
