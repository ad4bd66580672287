'use client';

import type { ReactNode } from 'react';
import {
  FixtureKeepMutation,
  FixtureMoveMutation,
  FixtureReplayMutation,
  type FixtureFragment,
} from '@/generated/graphql';
import { ReasonField } from '@/officiate/reason-field';
import { fixtureName } from '@/season/fixture-line';
import { ConfirmButton } from '@/ui/confirm-button';
import { FormDialog } from '@/ui/form-dialog';
import { Link } from '@/ui/link';
import { MomentField, momentOf } from '@/ui/moment-field';

export function FixtureTools({ fixture }: { fixture: FixtureFragment }): ReactNode {
  const { id: fixtureId, status, match } = fixture;
  const name = fixtureName(fixture);
  const movable = status === 'SCHEDULED' || status === 'PLAYING';
  return (
    <div className="row">
      {movable && (
        <FormDialog
          trigger="Move"
          title={`Move ${name}`}
          description={
            match
              ? 'Its match has opened, so its window can only be given a later end.'
              : 'It gets a window of its own. The calendar feeds follow.'
          }
          submit="Move the fixture"
          mutation={FixtureMoveMutation}
          input={(values) => ({
            fixtureId,
            opensAt: momentOf(values, 'opensAt'),
            closesAt: values.optional('closesAt') && momentOf(values, 'closesAt'),
          })}
        >
          <MomentField name="opensAt" label="Opens" value={fixture.opensAt} />
          <MomentField name="closesAt" label="Closes (optional)" value={fixture.closesAt} optional />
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
          description="The match counts as it was played, although a correction has changed who should have been in it."
        >
          Keep
        </ConfirmButton>
      )}
      {match && (status !== 'PLAYING' || fixture.keepOrReplay) && (
        <FormDialog
          trigger="Replay"
          title={`Replay ${name}?`}
          submit="Void and replay"
          description="Its match is voided and a new one is played. In a knockout, the matches that follow from it are voided too."
          mutation={FixtureReplayMutation}
          input={(values) => ({ fixtureId, reason: values.text('reason') })}
        >
          <ReasonField required />
        </FormDialog>
      )}
    </div>
  );
}
