import type { ReactNode } from 'react';
import { query } from '@/api/server';
import { FindPlayersQuery } from '@/generated/graphql';
import { SearchBox } from '@/league/search-box';
import { withSearch } from '@/ui/address';
import { Link } from '@/ui/link';

interface RivalPickerProps {
  slug: string;
  playerId: string;
  path: string;
  search: Record<string, string | undefined>;
}

/** Finds the player to compare with. Like the rest of the page, it works without JavaScript. */
export async function RivalPicker({ slug, playerId, path, search }: RivalPickerProps): Promise<ReactNode> {
  const answer = search.q ? await query(FindPlayersQuery, { slug, search: search.q }) : null;
  const others = answer?.league?.players.nodes.filter(({ id }) => id !== playerId);
  return (
    <div className="stack-s">
      <SearchBox action={path} label="Compare with a rival" value={search.q} keep={{ game: search.game }} />
      {others?.length === 0 && <p className="small soft">Nobody else has that in their name.</p>}
      {others && others.length > 0 && (
        <nav className="tabs" aria-label="Rivals found">
          {others.map(({ id, name }) => (
            <Link key={id} href={`${withSearch(path, { game: search.game, rival: id })}#chart`}>
              <bdi>{name}</bdi>
            </Link>
          ))}
        </nav>
      )}
    </div>
  );
}
