import type { ReactNode } from 'react';
import { query } from '@/api/server';
import { RatingHistoryQuery, type Game, type SeatResult } from '@/generated/graphql';
import { Change } from '@/ui/change';
import { Download } from '@/ui/download';
import { GAMES, ratingText } from '@/ui/games';
import { Link } from '@/ui/link';
import { Notice } from '@/ui/page';
import { numeric, Table } from '@/ui/table';
import { Time } from '@/ui/time';
import { RatingChart } from './rating-chart';

const RESULTS: Record<SeatResult, string> = { WIN: 'Won', DRAW: 'Drew', LOSS: 'Lost' };

interface HistoryProps {
  /** The player, then a rival to overlay. */
  playerIds: string[];
  game: Game;
  zone: string;
}

/** A rating over time: as a chart, and as a table for those who cannot see or run one. */
export async function History({ playerIds, game, zone }: HistoryProps): Promise<ReactNode> {
  const answers = await Promise.all(playerIds.map((id) => query(RatingHistoryQuery, { id, game })));
  const lines = answers.flatMap(({ player }) =>
    player?.rating ? [{ name: player.name, points: player.rating.history.nodes.toReversed() }] : [],
  );
  const rating = answers[0]?.player?.rating;
  if (!rating) return null;
  const { history } = rating;
  const rival = answers[1]?.player;
  const cut = history.totalCount > history.nodes.length;
  return (
    <>
      <RatingChart game={game} zone={zone} lines={lines} />
      {rival && !rival.rating && (
        <Notice>
          <bdi>{rival.name}</bdi> has no line, because they have not played a rated match of{' '}
          {GAMES[game].name}.
        </Notice>
      )}
      <details>
        <summary className="small">
          {cut ? `The latest ${history.nodes.length} points` : 'The points'}, as a table
        </summary>
        <Table label="Rating history" columns={['Match', 'Result', numeric('Change'), numeric('Rating')]}>
          {history.nodes.map(({ match, at, result, change, value }) => (
            <tr key={match.id}>
              <th scope="row">
                <Link href={`/matches/${match.id}`}>
                  <Time at={at} show="date" zone={zone} />
                </Link>
              </th>
              <td>{result ? RESULTS[result] : 'Still in'}</td>
              <td className="num">
                <Change value={change} digits={GAMES[game].rating.digits} />
              </td>
              <td className="num key">{ratingText(game, value)}</td>
            </tr>
          ))}
        </Table>
      </details>
      <div className="row">
        <Download url={rating.historyCsvUrl}>The whole history, CSV</Download>
      </div>
    </>
  );
}
