import type { ReactNode } from 'react';
import type { ConsequencesFragment, PlayerNameFragment, StandingChangeFragment } from '@/generated/graphql';
import { Movement } from '@/season/tables/stage-table';
import { listOf } from '@/season/wording';
import { Change } from '@/ui/change';
import { count, decimal, halves, isolate, ordinal } from '@/ui/format';
import { GAMES, ratingText } from '@/ui/games';
import { Notice } from '@/ui/page';
import { numeric, Table } from '@/ui/table';

const MOST_ROWS = 20;

function Shift({ from, to }: { from: string; to: string }): ReactNode {
  return (
    <td className="num shift">
      {from === to ? (
        <span className="soft">{to}</span>
      ) : (
        <>
          <span className="soft">{from} →</span> <strong>{to}</strong>
        </>
      )}
    </td>
  );
}

function More({ of }: { of: unknown[] }): ReactNode {
  return of.length > MOST_ROWS && <p className="small soft">And {count(of.length - MOST_ROWS, 'other')}.</p>;
}

export function TableChanges({
  title,
  changes,
  show,
}: {
  title: string;
  changes: StandingChangeFragment[];
  show(points: number): string;
}): ReactNode {
  if (changes.length === 0) return null;
  return (
    <>
      <Table label={title} columns={[title, numeric('Rank'), numeric('Points')]}>
        {changes.slice(0, MOST_ROWS).map(({ player, rankBefore, rankAfter, pointsBefore, pointsAfter }) => (
          <tr key={player.id}>
            <th scope="row">
              <bdi>{player.name}</bdi>{' '}
              <span className="small figure">
                <Movement places={rankBefore - rankAfter} />
              </span>
            </th>
            <Shift from={ordinal(rankBefore)} to={ordinal(rankAfter)} />
            <Shift from={show(pointsBefore)} to={show(pointsAfter)} />
          </tr>
        ))}
      </Table>
      <More of={changes} />
    </>
  );
}

function RatingChanges({ ratings }: Pick<ConsequencesFragment, 'ratings'>): ReactNode {
  if (ratings.length === 0) return null;
  return (
    <>
      <Table label="Ratings" columns={['Ratings', numeric('Rating'), numeric('Change')]}>
        {ratings.slice(0, MOST_ROWS).map(({ player, game, before, after }) => {
          const { start, digits } = GAMES[game].rating;
          const show = (value: number | null): string => (value === null ? 'none' : ratingText(game, value));
          return (
            <tr key={player.id}>
              <th scope="row">
                <bdi>{player.name}</bdi>
              </th>
              <Shift from={show(before)} to={show(after)} />
              <td className="num">
                <Change value={(after ?? start) - (before ?? start)} digits={digits} />
              </td>
            </tr>
          );
        })}
      </Table>
      <More of={ratings} />
    </>
  );
}

const pairing = (players: PlayerNameFragment[]): string =>
  players.map(({ name }) => isolate(name)).join(' v ') || 'nobody';

const holders = (players: PlayerNameFragment[]): string => listOf(players) || 'nobody';

/** What an organizer would least like to find out afterwards. */
function gravestOf({ warnings, reopens, closedSeason, champions, unplayed }: ConsequencesFragment): string[] {
  return [
    champions && `The title goes to ${holders(champions.after)}, in place of ${holders(champions.before)}.`,
    reopens && 'The match is in play again. It has no result until the rest of its rounds are entered.',
    unplayed.length > 0 &&
      `This calls for ${count(unplayed.length, 'match', 'matches')} that nobody has played: ${listOf(unplayed)}.`,
    closedSeason &&
      `${isolate(closedSeason.name)} is closed. Its tables follow, but nothing is played again unless you reopen it, under Manage.`,
    ...warnings,
  ].flatMap((line) => line || []);
}

/** What a correction would change. */
export function Consequences(preview: ConsequencesFragment): ReactNode {
  const { standings, overall, fixtures, seedings, ratings, closedSeason } = preview;
  const gravest = gravestOf(preview);
  const nothing = [standings, overall, fixtures, seedings, ratings].every(({ length }) => length === 0);
  return (
    <>
      <h2>What would change</h2>
      {gravest.length > 0 && (
        <Notice tone="bad">
          {gravest.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </Notice>
      )}
      {nothing && <p>No table, fixture or rating moves.</p>}
      {fixtures.map(({ fixture, before, after, keepOrReplay }) => (
        <p key={fixture.id} className="notice">
          <strong>
            <bdi>{fixture.stage.name}</bdi>, {fixture.round.name}:
          </strong>{' '}
          {pairing(after)} in place of {pairing(before)}.{' '}
          {closedSeason
            ? 'It stays as it is unless you reopen the season.'
            : keepOrReplay && 'That match has begun, so your desk will ask whether to keep or replay it.'}
        </p>
      ))}
      {seedings.map(({ stage, before, after, automatic }) => (
        <p key={stage.id} className="notice">
          <strong>
            <bdi>{stage.name}</bdi>:
          </strong>{' '}
          the seeds {automatic ? 'become' : 'should have been'} {listOf(after)}, in place of {listOf(before)}.{' '}
          {!automatic && 'It is under way, so it stands unless you make a substitution.'}
        </p>
      ))}
      <TableChanges title="Stage table" changes={standings} show={halves} />
      <TableChanges title="Overall table" changes={overall} show={(points) => decimal(points, 1)} />
      <RatingChanges ratings={ratings} />
    </>
  );
}
