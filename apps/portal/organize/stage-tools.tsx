'use client';

import type { ReactNode } from 'react';
import {
  StageDeleteMutation,
  StageExtendMutation,
  StageFinishMutation,
  StagePauseMutation,
  StageResumeMutation,
  StageStartMutation,
  StageUpdateMutation,
  type StageFragment,
} from '@/generated/graphql';
import { FORMATS } from '@/season/formats';
import { ActionButton } from '@/ui/forms/action-button';
import { ConfirmButton } from '@/ui/forms/confirm-button';
import { Field } from '@/ui/forms/fields';
import { FormDialog } from '@/ui/forms/form-dialog';
import { isolate } from '@/ui/format';
import { MomentField, momentOf } from '@/ui/forms/moment-field';
import { SetRounds, SetTables } from './changes/round-tools';

export function DraftTools({ stage }: { stage: StageFragment }): ReactNode {
  const input = { stageId: stage.id };
  const name = isolate(stage.name);
  return (
    <>
      {stage.status === 'DRAFT' && (
        <ConfirmButton
          mutation={StageStartMutation}
          input={input}
          title={`Start ${name}?`}
          confirm="Start the stage"
          description="Its draw and set-up are then fixed, and its rounds open by themselves. This cannot be undone."
        >
          Start
        </ConfirmButton>
      )}
      <ConfirmButton
        mutation={StageDeleteMutation}
        input={input}
        title={`Delete ${name}?`}
        confirm="Delete the stage"
        description="Its set-up and its list of entrants are lost. Nothing has been played in it."
      >
        Delete
      </ConfirmButton>
    </>
  );
}

export function RunningTools({ stage }: { stage: StageFragment }): ReactNode {
  const stageId = stage.id;
  const name = isolate(stage.name);
  return (
    <>
      <FormDialog
        trigger="Rename"
        title="Rename the stage"
        description="Its address stays the same."
        submit="Save the name"
        mutation={StageUpdateMutation}
        input={(values) => ({ stageId, name: values.text('name') })}
      >
        <Field name="name" label="Stage name" defaultValue={stage.name} required />
      </FormDialog>
      {FORMATS[stage.format].offers.includes('pairing') && !stage.endedEarly && <SetRounds stage={stage} />}
      {!stage.calendar && (stage.status === 'RUNNING' || stage.status === 'PAUSED') && (
        <SetTables stage={stage} />
      )}
      {stage.status === 'PAUSED' && (
        <ActionButton mutation={StageResumeMutation} input={{ stageId }} look="primary small">
          Resume now
        </ActionButton>
      )}
      {stage.status === 'RUNNING' && (
        <>
          {(stage.calendar || stage.play.timing) && (
            <FormDialog
              trigger="Give more time"
              title={`More time for ${name}`}
              description="Its open matches get the extra days, and its later rounds and any playoff are put back. This cannot be undone."
              submit="Put it back"
              mutation={StageExtendMutation}
              input={(values) => ({ stageId, days: values.number('days') ?? 0 })}
            >
              <Field name="days" label="Days" type="number" min={1} max={30} defaultValue={7} required />
            </FormDialog>
          )}
          <FormDialog
            trigger="Pause"
            title={`Pause ${name}?`}
            description="Every clock in it stops, and its calendar and any playoff are put back. You can resume early, but the dates stay put back."
            submit="Pause the stage"
            mutation={StagePauseMutation}
            input={(values) => ({ stageId, until: momentOf(values, 'until') })}
          >
            <MomentField name="until" label="Play goes on at" />
          </FormDialog>
        </>
      )}
      {stage.status !== 'FINISHED' && (
        <ConfirmButton
          mutation={StageFinishMutation}
          input={{ stageId }}
          look="danger small"
          title={`End ${name} as it stands?`}
          confirm="End the stage"
          description="Matches that are on are voided, the rest are called off, and the table is final. This cannot be undone."
        >
          End early
        </ConfirmButton>
      )}
    </>
  );
}
