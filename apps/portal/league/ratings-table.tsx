import type { ReactNode } from 'react';
import type { Game, LeagueFragment, RatingRowFragment } from '@/generated/graphql';
import { Change } from '@/ui/change';
import { GAMES, ratingText } from '@/ui/games';
import { PlayerLink } from '@/ui/player-link';
import { numeric, Table, wideNumeric } from '@/ui/table';

/** After many games a fraction runs to hundreds of digits. */
const LONGEST_FRACTION = 17;

export function RatingFigure({ game, rating }: { game: Game; rating: RatingRowFragment }): ReactNode {
  return (
    <span title={rating.exact ?? undefined}>
      {ratingText(game, rating.value)}
      {rating.provisional && (
        <abbr className="provisional" title="Provisional">
          ?
        </abbr>
      )}
    </span>
  );
}

export function exactText({ exact }: RatingRowFragment): string | null {
  return exact && exact.length <= LONGEST_FRACTION ? exact.replace('-', '−') : null;
}

interface RatingsTableProps {
  league: LeagueFragment;
  game: Game;
  ratings: RatingRowFragment[];
  /** Fewer columns, for a narrow place. */
  brief?: boolean;
}

export function RatingsTable({ league, game, ratings, brief = false }: RatingsTableProps): ReactNode {
  const { name, twoPlayers, rating: scale } = GAMES[game];
  const details: [string, (rating: RatingRowFragment) => ReactNode][] = brief
    ? []
    : twoPlayers
      ? [
          ['Won', (row) => row.wins],
          ['Drawn', (row) => row.draws],
          ['Lost', (row) => row.losses],
        ]
      : [['Won', (row) => row.wins]];
  return (
    <Table
      label={`${name} ratings`}
      columns={[
        { label: '#', title: 'Rank', className: 'rank' },
        'Player',
        numeric('P', 'Played'),
        ...details.map(([label]) => wideNumeric(label)),
        numeric('Last'),
        numeric('Rating'),
      ]}
    >
      {ratings.map((rating) => (
        <tr key={rating.player.id} aria-current={rating.player.id === league.viewerPlayer?.id || undefined}>
          <td className="rank">{rating.rank}</td>
          <th scope="row">
            <PlayerLink slug={league.slug} player={rating.player} />
          </th>
          <td className="num soft">{rating.played}</td>
          {details.map(([label, figure]) => (
            <td key={label} className="num wide-only soft">
              {figure(rating)}
            </td>
          ))}
          <td className="num small">
            <Change value={rating.lastChange} digits={scale.digits} />
          </td>
          <td className="num key">
            <RatingFigure game={game} rating={rating} />
            {!brief && exactText(rating) && <small className="exact">{exactText(rating)}</small>}
          </td>
        </tr>
      ))}
    </Table>
  );
}
