import { usePushed } from '@/api/use-pushed';
import { GAMES } from '@/ui/games';
import type { ReactNode } from 'react';
import { StillInSubscription, type MatchFragment } from '@/generated/graphql';
import { listOf } from '@/season/wording';
import { count } from '@/ui/format';
import { Link } from '@/ui/link';
import { Notice, Section } from '@/ui/page';
import { ClockTools, RecordResult, ResultTools } from './match-tools';
import { Ruling } from './ruling';
import { LastCall, ScoreSheet } from './score-sheet';

/** What an organizer, or a scorekeeper, can do to a match. */
export function Officiate({ match }: { match: MatchFragment }): ReactNode {
  if (!match.viewerCanKeepScore || match.status === 'VOID') return null;
  const { wait } = match;
  if (!match.viewerCanOfficiate) {
    return (
      wait &&
      GAMES[match.game].twoPlayers && (
        <Section title="Keep score">
          <div className="row">
            <RecordResult match={match} />
          </div>
        </Section>
      )
    );
  }
  const stillIn = match.grid.nodes.flatMap(({ player, eliminatedIn }) =>
    eliminatedIn === null ? player : [],
  );
  const correctable = match.finished || match.mode !== 'ONLINE';
  return (
    <Section title="Officiate" id="officiate" aside="Only organizers see this">
      <Ruling match={match} />
      <div className="row">
        {wait && match.mode === 'ONLINE' && <ClockTools match={match} wait={wait} />}
        {wait && <ResultTools match={match} stillIn={stillIn} />}
        <Link className="button quiet small" href={`/matches/${match.id}/correct`}>
          {correctable ? 'Correct or void' : 'Void'}
        </Link>
      </div>
    </Section>
  );
}

/** The next round of a match that is played in a room, for its scorekeeper to fill in. */
export function Scorekeeper({ match }: { match: MatchFragment }): ReactNode {
  const keeping = match.viewerCanKeepScore && match.mode !== 'ONLINE' && match.wait && !match.challenge;
  const sheet = usePushed(StillInSubscription, keeping ? { matchId: match.id } : null)?.matchAdvanced;
  if (!keeping || !sheet?.wait) return null;
  const { seats, lastRound, wait } = sheet;
  const { game } = match;
  // Whoever was left off the sheet would be entered as not having thrown.
  if (seats.totalCount > seats.nodes.length) {
    return (
      <Notice>
        The score sheet holds {count(seats.nodes.length, 'player')}. Until no more than that are left, enter
        each round with <code>roundEnter</code> in the API.
      </Notice>
    );
  }
  const out = lastRound?.eliminated;
  const names = out && listOf(out.nodes.map(({ player }) => player));
  const news = out && out.totalCount > out.nodes.length ? count(out.totalCount, 'player') : names || 'nobody';
  const players = seats.nodes.flatMap(({ player, conceded }) => (conceded ? [] : player));
  const turn = { matchId: match.id, round: wait.round, players };
  return (
    <section className="preview stack" aria-label="Scorekeeper">
      <div className="row spread">
        <h2>{wait.kind === 'LAST_CALL' ? 'Last call' : `Round ${wait.round}`}</h2>
        <p className="small soft" role="status">
          {lastRound && game === 'DIPLOMATIC_RPS'
            ? `Out in round ${lastRound.number}: ${news}.`
            : 'You are keeping score.'}
        </p>
      </div>
      {wait.kind === 'LAST_CALL' ? (
        <LastCall {...turn} />
      ) : (
        <ScoreSheet key={wait.round} {...turn} letters={game === 'WORD_RPS'} />
      )}
    </section>
  );
}
