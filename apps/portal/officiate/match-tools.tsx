'use client';

import type { ReactNode } from 'react';
import { query } from '@/api/browser';
import {
  DeadlineExtendMutation,
  MatchForfeitMutation,
  MatchPauseMutation,
  MatchResumeMutation,
  ResultRecordMutation,
  RoundCloseMutation,
  ScoreWarningsQuery,
  type MatchSummaryFragment,
  type PlayerNameFragment,
} from '@/generated/graphql';
import { ActionButton } from '@/ui/forms/action-button';
import { ConfirmButton } from '@/ui/forms/confirm-button';
import { Checkbox, Field, Fieldset } from '@/ui/forms/fields';
import { FormDialog } from '@/ui/forms/form-dialog';
import { count } from '@/ui/format';
import { GAMES } from '@/ui/games';
import { MomentField, momentOf } from '@/ui/forms/moment-field';
import { ReasonField } from './reason-field';
import { ResultFields, resultOf } from './result-fields';

const DAY_MS = 86_400_000;

interface ToolsProps {
  match: MatchSummaryFragment;
  wait: { kind: string; round: number; deadline: string | null; pendingCount: number };
}

/** For a match in which the players make their own throws. */
export function ClockTools({ match, wait }: ToolsProps): ReactNode {
  const matchId = match.id;
  if (match.pausedUntil)
    return (
      <ActionButton mutation={MatchResumeMutation} input={{ matchId }} look="primary small">
        Resume now
      </ActionButton>
    );
  const throwing = wait.kind === 'THROW';
  const late =
    wait.pendingCount > 0
      ? `${count(wait.pendingCount, 'player has', 'players have')} yet to act, and will be treated as having missed it.`
      : 'Everyone has acted.';
  return (
    <>
      <ConfirmButton
        mutation={RoundCloseMutation}
        input={{ matchId, round: wait.round }}
        title={throwing ? `Close round ${wait.round}?` : 'End the wait?'}
        confirm="Close it now"
        description={`It ends as if its deadline had come. ${late} This cannot be undone.`}
      >
        {throwing ? 'Close the round' : 'End the wait'}
      </ConfirmButton>
      {wait.deadline && (
        <FormDialog
          trigger="Extend"
          title="Put the deadline back"
          description="Only this deadline moves. Throws already made are kept."
          submit="Move the deadline"
          mutation={DeadlineExtendMutation}
          input={(values) => ({
            matchId,
            from: wait.deadline,
            until: momentOf(values, 'until'),
            reason: values.optional('reason'),
          })}
        >
          <MomentField name="until" label="New deadline" value={Date.parse(wait.deadline) + DAY_MS} />
          <ReasonField />
        </FormDialog>
      )}
      <FormDialog
        trigger="Pause"
        title="Pause the match?"
        description="The clock stops until then, or until you resume it."
        submit="Pause the match"
        mutation={MatchPauseMutation}
        input={(values) => ({ matchId, until: momentOf(values, 'until'), reason: values.optional('reason') })}
      >
        <MomentField name="until" label="Play goes on at" />
        <ReasonField />
      </FormDialog>
    </>
  );
}

export function RecordResult({ match }: { match: MatchSummaryFragment }): ReactNode {
  return (
    <FormDialog
      trigger="Record a result"
      title="Record a result"
      description="For a match that was played elsewhere. This ends it, and ratings and tables follow."
      submit="Record it"
      mutation={ResultRecordMutation}
      input={(values) => ({ ...resultOf(values, match), playedOn: values.optional('playedOn') })}
      warn={async ({ scores, ending }) => {
        const asked = { matchId: match.id, points: scores.map(({ points }) => points), ending };
        return (await query(ScoreWarningsQuery, asked)).match?.scoreWarnings ?? [];
      }}
    >
      <ResultFields match={match} />
      <Field
        name="playedOn"
        label="Played on (optional)"
        hint="If it was not today. It is rated as of that day."
        type="date"
      />
    </FormDialog>
  );
}

export function ResultTools({
  match,
  stillIn,
}: {
  match: MatchSummaryFragment;
  stillIn: PlayerNameFragment[];
}): ReactNode {
  const { twoPlayers } = GAMES[match.game];
  return (
    <>
      {twoPlayers && <RecordResult match={match} />}
      <FormDialog
        trigger="Forfeit"
        title="Declare a forfeit"
        submit="Declare it"
        description={
          twoPlayers
            ? 'Whoever forfeits loses the match. If both do, both lose.'
            : 'Whoever forfeits is out of the game.'
        }
        mutation={MatchForfeitMutation}
        input={(values) => ({
          matchId: match.id,
          playerIds: values.all('playerIds'),
          reason: values.optional('reason'),
        })}
      >
        <Fieldset
          name="playerIds"
          label="Who forfeits"
          hint={
            stillIn.length < match.remainingCount &&
            'These are the players in the grid as it is shown. For anyone else, find them there first.'
          }
        >
          {stillIn.map(({ id, name }) => (
            <Checkbox key={id} name="playerIds" value={id} label={<bdi>{name}</bdi>} />
          ))}
        </Fieldset>
        <ReasonField />
      </FormDialog>
    </>
  );
}
