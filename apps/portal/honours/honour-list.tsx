import type { ReactNode } from 'react';
import { found, query } from '@/api/server';
import { type HonourFragment, PlayerHonoursQuery, type PlayerNameFragment } from '@/generated/graphql';
import { seasonPath } from '@/season/paths';
import { Link } from '@/ui/link';
import { Section } from '@/ui/page';
import { PlayerLink } from '@/ui/player-link';
import { Medal, placeName } from './medal';

const SHOWN = 6;

interface ListProps {
  slug: string;
  honours: (HonourFragment & { player?: PlayerNameFragment })[];
}

export function HonourList({ slug, honours }: ListProps): ReactNode {
  return (
    <ul className="honours">
      {honours.map((honour, index) => {
        const { place, name, year, season, player } = honour;
        return (
          <li key={index}>
            <Medal place={place} />
            <strong>{player ? <PlayerLink slug={slug} player={player} /> : placeName(honour)}</strong>
            <span className="small soft">
              {season ? (
                <Link href={seasonPath(slug, season.id)}>
                  <bdi>{name}</bdi>
                </Link>
              ) : (
                <bdi>{name}</bdi>
              )}
              {!name.includes(String(year)) && `, ${year}`}
              {player && honour.shared && ', shared'}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

export async function PlayerHonours({
  slug,
  playerId,
}: {
  slug: string;
  playerId: string;
}): Promise<ReactNode> {
  const { nodes, totalCount } = found((await query(PlayerHonoursQuery, { id: playerId })).player).honours;
  if (totalCount === 0) return null;
  const best = nodes.toSorted((a, b) => a.place - b.place);
  return (
    <Section title="Honours" aside={<Link href={`/leagues/${slug}/hall-of-fame`}>Hall of fame</Link>}>
      <HonourList slug={slug} honours={best.slice(0, SHOWN)} />
      {best.length > SHOWN && (
        <details>
          <summary className="small">
            {best.length - SHOWN} more{totalCount > best.length && `, of their latest ${best.length}`}
          </summary>
          <HonourList slug={slug} honours={best.slice(SHOWN)} />
        </details>
      )}
    </Section>
  );
}
