'use client';

import type { ReactNode } from 'react';
import {
  FixtureKeepMutation,
  FixtureMoveMutation,
  FixtureReplayMutation,
  type FixtureFragment,
} from '@/generated/graphql';
import { AnswerAway, AwayRequest } from '@/meet/away';
import { ReasonField } from '@/officiate/reason-field';
import { fixtureName } from '@/season/fixtures/fixture-line';
import { ConfirmButton } from '@/ui/forms/confirm-button';
import { FormDialog } from '@/ui/forms/form-dialog';
import { Link } from '@/ui/link';
import { momentOf, WindowFields } from '@/ui/forms/moment-field';

export function FixtureTools({ fixture }: { fixture: FixtureFragment }): ReactNode {
  const { id: fixtureId, status, match } = fixture;
  const name = fixtureName(fixture);
  const movable = status === 'SCHEDULED' || status === 'PLAYING';
  return (
    <div className="row">
      {fixture.timeRequest && (
        <>
          <AwayRequest request={fixture.timeRequest} />
          <AnswerAway fixtureId={fixtureId} />
        </>
      )}
      {movable && (
        <FormDialog
          trigger="Move"
          title={`Move ${name}`}
          description={
            match
              ? 'Its match has opened, so its end can only go later, and that cannot be undone. If it opens later too, having been ready before then no longer counts.'
              : 'It gets a window of its own, and can be moved again. Its players are told, and the calendar feeds follow.'
          }
          submit="Move the fixture"
          mutation={FixtureMoveMutation}
          input={(values) => ({
            fixtureId,
            opensAt: momentOf(values, 'opensAt'),
            closesAt: values.optional('closesAt') && momentOf(values, 'closesAt'),
          })}
        >
          <WindowFields opensAt={fixture.opensAt} closesAt={fixture.closesAt} />
        </FormDialog>
      )}
      {match && (
        <Link className="button quiet small" href={`/matches/${match.id}#officiate`}>
          Officiate
        </Link>
      )}
      {fixture.keepOrReplay && (
        <ConfirmButton
          mutation={FixtureKeepMutation}
          input={{ fixtureId }}
          title={`Let ${name} stand?`}
          confirm="Keep the match"
          description="The match counts as it was played, although a correction has changed who should have been in it. You can still replay it later."
        >
          Keep
        </ConfirmButton>
      )}
      {match && (status !== 'PLAYING' || fixture.keepOrReplay) && (
        <FormDialog
          trigger="Replay"
          title={`Replay ${name}?`}
          submit="Void and replay"
          description="Its matches are voided and it is played afresh. In a bracket, the matches that follow from it are voided too, and so is one that a correction has left with its player. This cannot be undone."
          mutation={FixtureReplayMutation}
          input={(values) => ({ fixtureId, reason: values.text('reason') })}
        >
          <ReasonField required />
        </FormDialog>
      )}
    </div>
  );
}
