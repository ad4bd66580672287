import type { ReactNode } from 'react';
import {
  ChallengeAnswerMutation,
  ChallengeRaiseMutation,
  type ChallengeFragment as Challenge,
  type MatchFragment,
} from '@/generated/graphql';
import { ConfirmButton } from '@/ui/forms/confirm-button';
import { Field } from '@/ui/forms/fields';
import { Form } from '@/ui/forms/form';
import { isolate } from '@/ui/format';
import { Tiles } from '../tile';
import { isTyping } from '../throwing/use-keys';
import { AppealButton, AppealStory } from './word-rulings';

const plain = (text: string): string => text.replaceAll('_', ' ').trim();
const quoted = (text: string): string => (plain(text) ? `“${plain(text)}”` : 'an empty word');

/** How an answer must start. Quotes would hide a closing space, and MY ISLAND does not start with MY_IS_. */
function startOf(text: string): string {
  const closed = /([A-Z]+)_$/.exec(text)?.[1];
  return closed ? `${quoted(text)}, with “${closed}” as a finished word` : quoted(text);
}

export function ChallengeButton({ match }: { match: MatchFragment }): ReactNode {
  const opponent = match.seats.nodes.find((seat) => seat.player.id !== match.viewerSeat?.player.id);
  const text = opponent?.challengeable;
  if (!opponent || text == null) return null;
  const name = isolate(opponent.player.name);

  function test(letters: string): string {
    if (match.settings.sentences)
      return `${name} must give a whole sentence that starts with ${startOf(letters)}.`;
    if (opponent?.text?.endsWith('_'))
      return `The dictionary rules at once on whether ${quoted(letters)} is a word.`;
    return match.settings.defence === 'AUTOMATIC'
      ? `The dictionary rules at once on whether any word starts with ${quoted(letters)}.`
      : `${name} must name a word that starts with ${quoted(letters)}.`;
  }

  return (
    <ConfirmButton
      // A new round changes the text, so a question left open must not be answered about the old one.
      key={match.closedRoundCount}
      mutation={ChallengeRaiseMutation}
      input={{ matchId: match.id, round: match.closedRoundCount }}
      look="danger"
      title={`Challenge ${quoted(text)}?`}
      description={
        <>
          <p>{test(text)}</p>
          <p>
            <strong>This decides the match, whatever the score.</strong> If the text stands, you lose. If it
            does not, you win.
          </p>
        </>
      }
      confirm="Stake the match"
    >
      Challenge
    </ConfirmButton>
  );
}

export function AnswerForm({ matchId, challenge }: { matchId: string; challenge: Challenge }): ReactNode {
  const wanted = challenge.scope === 'SENTENCE' ? 'sentence' : 'word';
  return (
    <Form
      mutation={ChallengeAnswerMutation}
      input={(values) => ({ matchId, answer: values.text('answer').trim() })}
      submit="Answer"
    >
      <Field
        name="answer"
        label={`Name a ${wanted} that starts with ${startOf(challenge.text)}`}
        hint="You get one answer. If it stands you win the match, and if not you lose it."
        required
        autoFocus={!isTyping()}
        autoComplete="off"
        autoCapitalize="characters"
        autoCorrect="off"
        spellCheck={false}
      />
    </Form>
  );
}

function proposalReport({ stands, basis }: NonNullable<Challenge['proposal']>): string {
  if (basis === 'NO_JUDGE') return 'No grammar judge gave a verdict, so it would stand.';
  return `The grammar judge ${stands ? 'accepts' : 'rejects'} it.`;
}

function defenceReport({
  challenged,
  scope,
  answer,
  stands,
  basis,
  word,
  proposal,
  appeal,
}: Challenge): string {
  const name = isolate(challenged.name);
  if (basis === 'NO_ANSWER') return `${name} did not answer in time.`;
  if (answer) {
    const answered = `${name} answers ${quoted(answer)}`;
    if (stands === null) return `${answered}. ${proposal ? proposalReport(proposal) : ''}`;
    if (appeal?.status === 'OVERTURNED')
      return `${answered}, which was first ${stands ? 'allowed' : 'ruled out'}.`;
    if (basis === 'REFEREE') return `${answered}, which the referee ${stands ? 'allows' : 'does not allow'}.`;
    if (basis === 'DICTIONARY' && !stands && scope === 'SENTENCE')
      return `${answered}, but ${quoted(word ?? answer)} is not in the dictionary.`;
    return `${answered}, which ${stands ? 'stands' : 'does not stand'}.`;
  }
  if (stands === null) return `${name} must answer.`;
  if (scope === 'FRAGMENT') return stands ? 'It can be finished, so it stands.' : 'No word starts like that.';
  return `The dictionary ${stands ? 'has' : 'does not have'} ${quoted(word ?? '')}.`;
}

export function challengeReport(challenge: Challenge): string {
  return `${isolate(challenge.challenger.name)} challenges ${startOf(challenge.text)}. ${defenceReport(challenge)}`;
}

export function ChallengeStory({
  match,
  challenge,
}: {
  match: MatchFragment;
  challenge: Challenge;
}): ReactNode {
  const { answer, appeal, appealUntil } = challenge;
  return (
    <div className="challenge stack-s">
      <p className="kicker">Challenge</p>
      <p className="prose">{challengeReport(challenge)}</p>
      {answer && <Tiles text={answer} />}
      {appeal && <AppealStory appeal={appeal} />}
      {match.appealRights?.viewerCanAppeal && appealUntil && (
        <AppealButton matchId={match.id} until={appealUntil} />
      )}
    </div>
  );
}
