'use client';

import type { ReactNode } from 'react';
import { LeagueDeleteMutation } from '@/generated/graphql';
import { Field } from '@/ui/forms/fields';
import { FormDialog } from '@/ui/forms/form-dialog';
import { isolate } from '@/ui/format';
import { Reason } from './reason';

interface Props {
  league: { id: string; slug: string; name: string };
  /** Whether the viewer organizes it. */
  own: boolean;
  /** Where to go afterwards. */
  next?: string;
}

export function DeleteLeague({ league, own, next }: Props): ReactNode {
  return (
    <FormDialog
      trigger="Delete"
      look="danger small"
      title={`Delete ${isolate(league.name)}?`}
      description={`It is gone for everyone at once. For 30 days ${own ? 'you can restore it from your account' : 'an administrator can restore it'}. After that its players, matches and seasons are purged for good.`}
      submit="Delete the league"
      mutation={LeagueDeleteMutation}
      input={(values) => ({
        leagueId: league.id,
        slug: values.text('slug'),
        reason: values.optional('reason'),
      })}
      onDone={() => next}
    >
      {!own && <Reason hint="Its organizers are told." />}
      <Field
        name="slug"
        label={`Type ${league.slug} to confirm`}
        autoCapitalize="none"
        autoComplete="off"
        spellCheck={false}
        required
      />
    </FormDialog>
  );
}
