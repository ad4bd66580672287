'use client';

import type { ReactNode } from 'react';
import {
  SeasonExtendMutation,
  SeasonPauseMutation,
  SeasonResumeMutation,
  type SeasonFragment,
} from '@/generated/graphql';
import { ActionButton } from '@/ui/forms/action-button';
import { Field } from '@/ui/forms/fields';
import { FormDialog } from '@/ui/forms/form-dialog';
import { MomentField, momentOf } from '@/ui/forms/moment-field';

/** Pausing and extending every stage at once. */
export function SeasonClock({ season: { id: seasonId, stages } }: { season: SeasonFragment }): ReactNode {
  const running = stages.filter(({ status }) => status === 'RUNNING');
  return (
    <>
      {stages.some(({ status }) => status === 'PAUSED') && (
        <ActionButton mutation={SeasonResumeMutation} input={{ seasonId }} look="primary small">
          Resume now
        </ActionButton>
      )}
      {running.some(({ calendar, play }) => calendar ?? play.timing) && (
        <FormDialog
          trigger="Give more time"
          title="More time for the whole season"
          description="Every open match gets the extra days, and all later rounds and stages are put back by as many. This cannot be undone."
          submit="Put it back"
          mutation={SeasonExtendMutation}
          input={(values) => ({ seasonId, days: values.number('days') ?? 0 })}
        >
          <Field name="days" label="Days" type="number" min={1} max={30} defaultValue={7} required />
        </FormDialog>
      )}
      {running.length > 0 && (
        <FormDialog
          trigger="Pause"
          title="Pause the whole season?"
          description="Every clock stops, and all later rounds and stages are put back by as many days. You can resume early, but the dates stay put back."
          submit="Pause the season"
          mutation={SeasonPauseMutation}
          input={(values) => ({ seasonId, until: momentOf(values, 'until') })}
        >
          <MomentField name="until" label="Play goes on at" />
        </FormDialog>
      )}
    </>
  );
}
