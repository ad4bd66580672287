'use client';

import type { ReactNode } from 'react';
import {
  AppealRuleMutation,
  ChallengeRuleMutation,
  type CaseFragment,
  type ChallengeFragment,
} from '@/generated/graphql';
import { FormDialog } from '@/ui/forms/form-dialog';
import { isolate } from '@/ui/format';
import { Time } from '@/ui/time';
import { ReasonField } from './reason-field';

interface CaseProps {
  matchId: string;
  challenge: ChallengeFragment;
}

function AppealChoices({ matchId, appellant }: { matchId: string; appellant: string }): ReactNode {
  return [false, true].map((overturn) => (
    <FormDialog
      key={String(overturn)}
      look="small"
      trigger={overturn ? 'Overturn the ruling' : 'Uphold the ruling'}
      title={overturn ? 'Overturn the ruling?' : 'Uphold the ruling?'}
      submit="Give the decision"
      description={
        overturn
          ? `${isolate(appellant)} wins the match, and ratings and tables follow.`
          : 'The result stands, and the appeal is closed.'
      }
      mutation={AppealRuleMutation}
      input={(values) => ({ matchId, overturn, reason: values.text('reason') })}
    >
      <ReasonField required />
    </FormDialog>
  ));
}

function SentenceChoices({ matchId, challenge }: CaseProps): ReactNode {
  return [true, false].map((stands) => (
    <FormDialog
      key={String(stands)}
      look="small"
      trigger={stands ? 'It is a sentence' : 'It is not'}
      title={stands ? 'Allow the sentence?' : 'Reject the sentence?'}
      submit="Give the ruling"
      description={`${isolate((stands ? challenge.challenged : challenge.challenger).name)} wins the match.`}
      mutation={ChallengeRuleMutation}
      input={(values) => ({ matchId, stands, reason: values.text('reason') })}
    >
      <ReasonField required />
    </FormDialog>
  ));
}

/** An open appeal, or a sentence for which a referee was called, with the two ways to decide it. */
export function Ruling({ match }: { match: CaseFragment }): ReactNode {
  const { id: matchId, challenge, wait } = match;
  const appeal = challenge?.appeal?.status === 'OPEN' ? challenge.appeal : null;
  if (!challenge || (!appeal && wait?.kind !== 'REFEREE')) return null;
  const { challenger, challenged, text, answer, stands, proposal } = challenge;
  return (
    <div className="stack-s">
      <p>
        <bdi>{challenger.name}</bdi> challenged <strong>{text.replaceAll('_', ' ')}</strong>
        {answer && (
          <>
            , and <bdi>{challenged.name}</bdi> answered <strong>{answer.replaceAll('_', ' ')}</strong>
          </>
        )}
        .{' '}
        {appeal
          ? `It was ruled ${stands ? 'good' : 'bad'}.`
          : proposal && `The proposed verdict is that it ${proposal.stands ? 'stands' : 'falls'}.`}
      </p>
      {appeal && (
        <p className="prose">
          <bdi>{appeal.player.name}</bdi> appeals
          {appeal.reason ? (
            <>
              : <q dir="auto">{appeal.reason}</q>
            </>
          ) : (
            '.'
          )}
        </p>
      )}
      {wait?.deadline && (
        <p className="small soft">
          Without a ruling, that verdict holds from <Time at={wait.deadline} />.
        </p>
      )}
      {match.viewerCanOfficiate ? (
        <div className="row">
          {appeal ? (
            <AppealChoices matchId={matchId} appellant={appeal.player.name} />
          ) : (
            <SentenceChoices matchId={matchId} challenge={challenge} />
          )}
        </div>
      ) : (
        <p className="small soft">You play in this match, so another organizer decides.</p>
      )}
    </div>
  );
}
