'use client';

import type { ReactNode } from 'react';
import {
  PlayerAddMutation,
  type MailPreferencesFragment,
  MailPreferencesUpdateMutation,
  PasswordResetRequestMutation,
} from '@/generated/graphql';
import { Checkbox, Field, Fieldset } from '@/ui/forms/fields';
import { Form } from '@/ui/forms/form';
import { OwnZoneField } from '@/ui/forms/time-zone-field';

const KINDS = [
  {
    name: 'rounds',
    label: 'A round is open',
    hint: 'It is the mail that you throw from. Without it you may miss a round.',
  },
  { name: 'reminders', label: 'Reminders', hint: 'One before a deadline, if you have not thrown.' },
  { name: 'results', label: 'Results', hint: 'Each round’s tally and dividend, and who won.' },
  { name: 'invitations', label: 'Invitations', hint: 'From organizers of other leagues on this site.' },
] as const;

export function ForgottenPasswordForm({ next }: { next?: string }): ReactNode {
  return (
    <Form
      mutation={PasswordResetRequestMutation}
      input={(values) => ({ email: values.text('email'), next })}
      submit="Send a reset link"
      done="If that address has an account, a link is on its way. It works once, for two hours."
    >
      <Field name="email" label="E-mail address" type="email" autoComplete="email" required />
    </Form>
  );
}

export function PreferencesForm({
  token,
  preferences,
}: {
  token?: string;
  preferences: MailPreferencesFragment;
}): ReactNode {
  return (
    <Form
      mutation={MailPreferencesUpdateMutation}
      input={(values) => ({
        token,
        timeZone: values.text('timeZone'),
        ...Object.fromEntries(KINDS.map(({ name }) => [name, values.checked(name)])),
      })}
      submit="Save choices"
      done="Saved."
    >
      <Fieldset name="kinds" label="Send me">
        {KINDS.map((kind) => (
          <Checkbox key={kind.name} {...kind} defaultChecked={preferences[kind.name]} />
        ))}
      </Fieldset>
      <OwnZoneField value={preferences.timeZone} />
    </Form>
  );
}

export function AddByAddressForm({ leagueId }: { leagueId: string }): ReactNode {
  return (
    <Form
      mutation={PlayerAddMutation}
      input={(values) => ({ leagueId, name: values.text('name'), email: values.text('email') })}
      submit="Add player"
      onDone={(_, form) => form.reset()}
    >
      <Field name="name" label="Name" autoComplete="off" required />
      <Field name="email" label="E-mail address" type="email" autoComplete="off" required />
    </Form>
  );
}
