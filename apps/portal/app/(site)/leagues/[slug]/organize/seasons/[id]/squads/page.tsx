import type { ReactNode } from 'react';
import { found, query } from '@/api/server';
import { SquadsQuery, SquadsUpdateMutation } from '@/generated/graphql';
import { loadOrganizedSeason, loadPickable } from '@/organize/load';
import { seasonPath } from '@/season/paths';
import { AddToSquad, RenameSquad, SquadRules } from '@/squads/squad-forms';
import { ActionButton } from '@/ui/forms/action-button';
import type { RouteProps } from '@/ui/address';
import { count } from '@/ui/format';
import { Link } from '@/ui/link';
import { privatePage } from '@/ui/metadata';
import { Empty, PageHead, Section } from '@/ui/page';

export const metadata = privatePage('Squads');

export default async function SquadsPage({ params }: RouteProps<'slug' | 'id'>): Promise<ReactNode> {
  const { id: seasonId, name, league } = await loadOrganizedSeason(await params);
  const [{ season }, players] = await Promise.all([
    query(SquadsQuery, { id: seasonId }),
    loadPickable(league.slug),
  ]);
  const { squads, squadRules } = found(season);
  const adding = { seasonId, slug: league.slug, players };
  return (
    <>
      <PageHead
        kicker={
          <Link href={seasonPath(league.slug, seasonId)}>
            <bdi>{name}</bdi>
          </Link>
        }
        title="Squads"
        deck="Departments, houses or clubs. Each player is in at most one."
      >
        <AddToSquad {...adding} />
        <ActionButton mutation={SquadsUpdateMutation} input={{ seasonId, fromRoster: true }}>
          Take them from the roster
        </ActionButton>
      </PageHead>
      <div className="columns">
        <div className="page">
          {squads.length === 0 && (
            <Empty title="No squads yet">
              Make one here, or give players a squad on{' '}
              <Link href={`/leagues/${league.slug}/organize/roster`}>the roster</Link> and take them from
              there.
            </Empty>
          )}
          {squads.map(({ id, name: squad, players: { nodes, totalCount } }) => (
            <Section key={id} title={<bdi>{squad}</bdi>} aside={count(totalCount, 'player')}>
              <div className="row">
                {nodes.map((player) => (
                  <ActionButton
                    key={player.id}
                    mutation={SquadsUpdateMutation}
                    input={{ seasonId, members: [{ playerId: player.id }] }}
                    look="quiet small"
                    label={`Take ${player.name} out of ${squad}`}
                  >
                    <bdi>{player.name}</bdi> ×
                  </ActionButton>
                ))}
                {totalCount > nodes.length && (
                  <span className="small soft">and {totalCount - nodes.length} more</span>
                )}
              </div>
              <div className="row">
                <AddToSquad {...adding} squad={squad} />
                <RenameSquad seasonId={seasonId} squadId={id} name={squad} />
              </div>
            </Section>
          ))}
        </div>
        <Section title="How they count">
          <SquadRules seasonId={seasonId} {...squadRules} />
        </Section>
      </div>
    </>
  );
}
