import type { ReactNode } from 'react';
import { MatchConcedeMutation, type MatchFragment } from '@/generated/graphql';
import { ActionButton } from '@/ui/forms/action-button';
import type { Board, BoardProps } from '../board';
import { announceDuel, Duel } from '../duel';
import { AnswerForm, ChallengeButton, challengeReport, ChallengeStory } from './word-challenge';
import { WordKeyboard } from './word-keyboard';
import { WordReview } from './word-review';
import { VerdictChoice } from './word-rulings';

function Table({ match, round }: BoardProps): ReactNode {
  return (
    <>
      <Duel match={match} round={round} />
      {match.challenge && round === match.closedRoundCount && (
        <ChallengeStory match={match} challenge={match.challenge} />
      )}
    </>
  );
}

function LastCall({ match }: { match: MatchFragment }): ReactNode {
  if (!match.viewerSeat?.toMove) {
    return (
      <p className="receipt">Last call: your opponent may still challenge your text, or accept the result.</p>
    );
  }
  return (
    <div className="stack-s">
      <h2>Last call</h2>
      <p>
        Play is over. If you think your opponent’s text is a bluff, a challenge can still win you the match.
      </p>
      <div className="word-actions">
        <ActionButton mutation={MatchConcedeMutation} input={{ matchId: match.id }}>
          Accept the result
        </ActionButton>
        <ChallengeButton match={match} />
      </div>
    </div>
  );
}

function Controls({ match }: { match: MatchFragment }): ReactNode {
  if (match.wait?.kind === 'LAST_CALL') return <LastCall match={match} />;
  if (match.wait?.kind === 'THROW') {
    return (
      <WordKeyboard match={match}>
        <ChallengeButton match={match} />
      </WordKeyboard>
    );
  }
  if (match.wait?.kind === 'ANSWER' && match.challenge && match.viewerSeat?.toMove) {
    return <AnswerForm matchId={match.id} challenge={match.challenge} />;
  }
  if (match.wait?.kind === 'VERDICT' && match.viewerSeat?.toMove) return <VerdictChoice match={match} />;
  const ruling = match.wait?.kind === 'GRAMMAR' || match.wait?.kind === 'REFEREE';
  return <p className="receipt">Waiting for {ruling ? 'the ruling' : 'your opponent'}.</p>;
}

function announce({ match, round }: BoardProps): string {
  if (round < match.closedRoundCount) return announceDuel({ match, round });
  if (match.challenge) return challengeReport(match.challenge);
  return announceDuel({ match, round }) + (match.wait?.kind === 'LAST_CALL' ? ' Last call.' : '');
}

export const wordBoard: Board = {
  Table,
  Controls,
  Record: WordReview,
  announce,
  afterword: ({ settings }) => (settings.sentences ? null : { path: 'review', label: 'The engine’s review' }),
};
