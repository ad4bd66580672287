import type { ReactNode } from 'react';
import { ChallengeAnswerMutation, ChallengeRaiseMutation, type MatchFragment } from '@/generated/graphql';
import { ConfirmButton } from '@/ui/confirm-button';
import { Field } from '@/ui/fields';
import { Form } from '@/ui/form';
import { isolate } from '@/ui/format';
import { Tiles } from './tile';

type Challenge = NonNullable<MatchFragment['challenge']>;

const plain = (text: string): string => text.replaceAll('_', ' ').trim();
const quoted = (text: string): string => (plain(text) ? `“${plain(text)}”` : 'an empty word');

export function ChallengeButton({ match }: { match: MatchFragment }): ReactNode {
  const opponent = match.grid.nodes.find((seat) => seat.player.id !== match.viewerSeat?.player.id);
  const text = opponent?.challengeable;
  if (!opponent || text == null) return null;
  const name = isolate(opponent.player.name);

  function test(letters: string): string {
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
        label={`Name a ${wanted} that starts with ${quoted(challenge.text)}`}
        hint="You get one answer. If it stands you win the match, and if not you lose it."
        required
        autoFocus
        autoComplete="off"
        autoCapitalize="characters"
        autoCorrect="off"
        spellCheck={false}
      />
    </Form>
  );
}

export function challengeReport({ challenger, challenged, scope, text, answer, stands }: Challenge): string {
  const raised = `${isolate(challenger.name)} challenges ${quoted(text)}.`;
  const name = isolate(challenged.name);
  if (stands === null)
    return `${raised} ${answer ? `${name} answers ${quoted(answer)}.` : `${name} must answer.`}`;
  if (answer)
    return `${raised} ${name} answers ${quoted(answer)}, which ${stands ? 'stands' : 'does not stand'}.`;
  if (scope === 'WORD') return `${raised} It is ${stands ? 'in' : 'not in'} the dictionary.`;
  return `${raised} ${stands ? 'It can be finished, so it stands.' : 'No word was found for it.'}`;
}

export function ChallengeStory({ challenge }: { challenge: Challenge }): ReactNode {
  return (
    <div className="challenge stack-s">
      <p className="kicker">Challenge</p>
      <p className="prose">{challengeReport(challenge)}</p>
      {challenge.answer && <Tiles text={challenge.answer.toUpperCase().replaceAll(' ', '_')} />}
    </div>
  );
}
