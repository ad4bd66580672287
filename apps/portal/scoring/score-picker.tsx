import type { ReactNode } from 'react';
import type { Mutation, Payload } from '@/api/operation';
import type { ClaimFragment, ResultReportInput, ScorableFragment } from '@/generated/graphql';
import { ActionButton } from '@/ui/forms/action-button';
import { Field, Fieldset } from '@/ui/forms/fields';
import { Form } from '@/ui/forms/form';
import { isolate } from '@/ui/format';

const MOST_BUTTONS = 7;

/** The usual ways to win, or none if there are too many to offer. */
function winningScores({ target, throws }: ScorableFragment['settings']): [won: number, lost: number][] {
  const ways = throws ? Math.ceil(throws / 2) : (target ?? 0);
  return Array.from({ length: ways > MOST_BUTTONS ? 0 : ways }, (_, lost) => [
    throws ? throws - lost : ways,
    lost,
  ]);
}

/** "Ann won 2–1". */
export function claimText({ scores }: ClaimFragment): string {
  const [high, low] = scores.toSorted((a, b) => b.points - a.points);
  if (!high || !low) return '';
  return `${high.points === low.points ? 'a draw,' : `${isolate(high.player.name)} won`} ${high.points}–${low.points}`;
}

interface PickerProps<Result extends Record<string, Payload>> {
  match: ScorableFragment;
  mutation: Mutation<Result, ResultReportInput>;
  onDone?(): void;
}

/** One tap gives a result: each player has a button for each score that they can win by. */
export function ScorePicker<Result extends Record<string, Payload>>({
  match,
  mutation,
  onDone,
}: PickerProps<Result>): ReactNode {
  const players = match.seats.nodes.map(({ player }) => player);
  const ways = winningScores(match.settings);
  const inputOf = (pointsOf: (playerId: string) => number): ResultReportInput => ({
    matchId: match.id,
    scores: players.map(({ id }) => ({ playerId: id, points: pointsOf(id) })),
  });
  const typed = (
    <Form
      mutation={mutation}
      input={(values) => inputOf((id) => values.number(id) ?? 0)}
      submit="Send this score"
      onDone={onDone}
    >
      <Fieldset name="scores" label="Points">
        <div className="score-picker">
          {players.map(({ id, name }) => (
            <Field
              key={id}
              name={id}
              label={<bdi>{name}</bdi>}
              type="number"
              inputMode="numeric"
              min={0}
              required
            />
          ))}
        </div>
      </Fieldset>
    </Form>
  );
  if (ways.length === 0) return typed;
  return (
    <>
      <div className="score-picker">
        {players.map((winner) => (
          <div key={winner.id}>
            <p>
              <strong>
                <bdi>{winner.name}</bdi>
              </strong>{' '}
              won
            </p>
            {ways.map(([won, lost]) => (
              <ActionButton
                key={lost}
                mutation={mutation}
                input={inputOf((id) => (id === winner.id ? won : lost))}
                label={`${winner.name} won ${won}–${lost}`}
                onDone={onDone}
              >
                {won}–{lost}
              </ActionButton>
            ))}
          </div>
        ))}
      </div>
      <details>
        <summary>Another score</summary>
        {typed}
      </details>
    </>
  );
}

export function Claims({ match }: { match: ScorableFragment }): ReactNode {
  return match.resultReport?.claims.map((claim) => (
    <p key={claim.player.id}>
      <bdi>{claim.player.name}</bdi> says: <strong>{claimText(claim)}</strong>.
    </p>
  ));
}
