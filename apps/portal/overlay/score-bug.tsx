import type { ReactNode } from 'react';
import type { OverlayMatchFragment } from '@/generated/graphql';
import { Tile, Tiles } from '@/match/tile';
import { matchName, phaseName, report } from '@/match/wording';
import { GAMES } from '@/ui/games';
import { Countdown } from '@/ui/time';

const LAST_LETTERS = 8;

interface Props {
  match: OverlayMatchFragment;
}

function Duel({ match: { seats, lastRound, wait } }: Props): ReactNode {
  return seats.nodes.map(({ player, points, text }) => {
    const last = lastRound?.throws.nodes.find((each) => each.player.id === player.id);
    return (
      <p key={player.id} className="bug-line">
        <bdi className="bug-name">{player.name}</bdi>
        {text ? (
          <Tiles text={text.slice(-LAST_LETTERS)} />
        ) : (
          last && <Tile choice={last.choice} won={lastRound?.scorer?.id === player.id} />
        )}
        <span className="bug-sealed">
          {wait?.thrownBy?.some(({ id }) => id === player.id) && (
            <span className="tile sealed" role="img" aria-label="Has thrown" />
          )}
        </span>
        <span className="bug-score">{points ?? 0}</span>
      </p>
    );
  });
}

function Field({ match }: Props): ReactNode {
  const { lastRound, wait, remainingCount, playerCount } = match;
  return (
    <>
      <p className="bug-line">
        <bdi className="bug-name">{matchName(match)}</bdi>
        <span>
          <span className="bug-score">{remainingCount.toLocaleString('en')}</span> of{' '}
          {playerCount.toLocaleString('en')} in
        </span>
      </p>
      <p className="bug-line bug-tally">
        {lastRound && <span>Round {lastRound.number}</span>}
        {lastRound?.tally.map(({ choice, count }) => (
          <span key={choice} className="bug-count">
            <Tile choice={choice} /> {count.toLocaleString('en')}
          </span>
        ))}
        {wait?.kind === 'THROW' && (
          <span className="bug-thrown">{wait.actedCount.toLocaleString('en')} thrown</span>
        )}
      </p>
    </>
  );
}

/** A match in the corner of a broadcast. */
export function ScoreBug({ match }: Props): ReactNode {
  const { fixture, wait, pausedUntil } = match;
  const { name, twoPlayers } = GAMES[match.game];
  const billing = fixture
    ? [
        fixture.stage.name,
        fixture.name ?? fixture.round.name,
        fixture.bestOf > 1 && `Best of ${fixture.bestOf}`,
      ]
    : [twoPlayers && match.title, name];
  return (
    <section className="bug" aria-label={matchName(match)}>
      <h1 className="bug-head">
        <bdi>{billing.filter(Boolean).join(' · ')}</bdi>
        <span>
          {phaseName(match)}
          {wait?.deadline && !pausedUntil && <Countdown until={wait.deadline} lead=" · " before=" · " />}
        </span>
      </h1>
      {twoPlayers ? <Duel match={match} /> : <Field match={match} />}
      {match.finished && <p className="bug-result">{report(match)}</p>}
    </section>
  );
}
