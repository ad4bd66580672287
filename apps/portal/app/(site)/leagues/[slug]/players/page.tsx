import type { ReactNode } from 'react';
import { found, query } from '@/api/server';
import { PlayersPageQuery } from '@/generated/graphql';
import { leagueMetadata, loadLeague } from '@/league/load';
import { RatingFigure } from '@/league/ratings-table';
import { SearchBox } from '@/league/search-box';
import { Avatar } from '@/player/avatar';
import { KindBadge } from '@/player/kind-badge';
import { readSearch, type RouteProps } from '@/ui/address';
import { Download } from '@/ui/download';
import { count } from '@/ui/format';
import { GAME_LIST, GAMES } from '@/ui/games';
import { Empty, PageHead } from '@/ui/page';
import { Pager } from '@/ui/pager';
import { PlayerLink } from '@/ui/player-link';
import { numeric, Table } from '@/ui/table';

export const generateMetadata = leagueMetadata('Players', 'Everyone in the league, with their ratings.');

export default async function PlayersPage(props: RouteProps<'slug'>): Promise<ReactNode> {
  const { slug } = await loadLeague((await props.params).slug);
  const search = await readSearch(props);
  const { players } = found(
    (await query(PlayersPageQuery, { slug, search: search.q, after: search.after })).league,
  );
  const path = `/leagues/${slug}/players`;
  const games = GAME_LIST.filter((game) =>
    players.nodes.some(({ ratings }) => ratings.some((each) => each.game === game)),
  );

  return (
    <>
      <PageHead kicker={count(players.totalCount, 'player') + (search.q ? ' found' : '')} title="Players">
        <SearchBox action={path} label="Find a player" value={search.q} />
      </PageHead>
      {players.nodes.length === 0 ? (
        <Empty title={search.q ? 'Nobody has that in their name' : 'Nobody has joined yet'}>
          {search.q ? 'Try fewer letters.' : 'The organizer has a link that invites players.'}
        </Empty>
      ) : (
        <div className="measure players">
          <Table
            label="Players and their ratings"
            columns={['Player', ...games.map((game) => numeric(GAMES[game].short))]}
          >
            {players.nodes.map((player) => (
              <tr key={player.id} aria-current={player.isViewer || undefined}>
                <th scope="row">
                  <span className="with-avatar">
                    <Avatar playerId={player.id} />
                    <span>
                      <PlayerLink slug={slug} player={player} /> <KindBadge kind={player.kind} />
                    </span>
                  </span>
                </th>
                {games.map((game) => {
                  const rating = player.ratings.find((each) => each.game === game);
                  return (
                    <td key={game} className="num">
                      {rating ? (
                        <RatingFigure game={game} rating={rating} />
                      ) : (
                        <span className="soft">–</span>
                      )}
                    </td>
                  );
                })}
              </tr>
            ))}
          </Table>
        </div>
      )}
      <div className="row spread">
        <Pager path={path} search={search} pageInfo={players.pageInfo} />
        <Download url={`${path}.csv`}>All players, CSV</Download>
      </div>
    </>
  );
}
