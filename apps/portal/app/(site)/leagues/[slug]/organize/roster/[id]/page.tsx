import { Membership } from '@/organize/membership';
import type { ReactNode } from 'react';
import { found, query, siteUrl } from '@/api/server';
import { RosterPlayerQuery } from '@/generated/graphql';
import { loadOrganizedLeague } from '@/league/load';
import { loadPickable } from '@/organize/load';
import { Mentions } from '@/organize/mentions';
import { ClaimLink, EditPlacement, EditPlayer, ErasePlayer, MergePlayer } from '@/organize/player-tools';
import { placementText } from '@/set-up/placement';
import type { RouteProps } from '@/ui/address';
import { count } from '@/ui/format';
import { Link } from '@/ui/link';
import { privatePage } from '@/ui/metadata';
import { Notice, PageHead, Section } from '@/ui/page';
import { playerPath } from '@/ui/player-link';

export const metadata = privatePage('Edit a player');

export default async function RosterPlayerPage({ params }: RouteProps<'slug' | 'id'>): Promise<ReactNode> {
  const { slug, archivedAt } = await loadOrganizedLeague((await params).slug);
  const answer = await query(RosterPlayerQuery, { id: (await params).id });
  const player = found(answer.player?.league.slug === slug ? answer.player : null);
  return (
    <>
      <PageHead
        kicker={`${count(player.matches.totalCount, 'match', 'matches')} · ${player.removed ? 'Removed' : player.walkIn ? 'Gave only a name' : player.claimed ? 'Joined' : 'No account'}`}
        title={<bdi>{player.name}</bdi>}
      >
        <Link className="button quiet small" href={playerPath(slug, player.id)}>
          Their page
        </Link>
        {!archivedAt &&
          (!player.claimed || player.walkIn) &&
          !player.erased &&
          !player.removed &&
          player.kind === 'PERSON' && <ClaimLink player={player} site={await siteUrl()} />}
      </PageHead>
      {player.erased ? (
        <div className="stack measure">
          <Notice>This person was erased. Their name may still stand in what others wrote.</Notice>
          <Mentions slug={slug} />
        </div>
      ) : (
        <div className="halves">
          <div className="page">
            {!archivedAt && !player.removed && (
              <Section title="Details">
                <EditPlayer player={player} />
                {player.placement && (
                  <details open={placementText(player.placement) !== ''}>
                    <summary>Division, seed and squad</summary>
                    <EditPlacement playerId={player.id} placement={player.placement} />
                  </details>
                )}
              </Section>
            )}
            <Membership
              player={player}
              keepsScore={player.league.scorekeepers.some(({ id }) => id === player.id)}
            />
          </div>
          <div className="page">
            {!archivedAt && !player.removed && (
              <Section title="On the roster twice?">
                <p>Merge the other entry into this one, and all their matches count for one person.</p>
                <div className="row">
                  <MergePlayer slug={slug} player={player} pickable={await loadPickable(slug)} />
                </div>
              </Section>
            )}
            <Section title="Asked to be forgotten?">
              <p>First blank their name where others wrote it, in titles, reasons and messages.</p>
              <Mentions slug={slug} playerId={player.id} />
              <p>Then erase them. That removes their name, address and own words, and changes no result.</p>
              <div className="row">
                <ErasePlayer slug={slug} player={player} />
              </div>
            </Section>
          </div>
        </div>
      )}
    </>
  );
}
