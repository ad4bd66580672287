'use client';

import type { ReactNode } from 'react';
import { AccountDeleteMutation, AccountUpdateMutation } from '@/generated/graphql';
import { CancelButton, Dialog } from '@/ui/dialog';
import { Field } from '@/ui/fields';
import { Form } from '@/ui/form';
import { NewPasswordField } from './session-forms';

function PresentPassword(): ReactNode {
  return (
    <Field
      name="password"
      label="Present password"
      type="password"
      autoComplete="current-password"
      required
    />
  );
}

export function NameForm({ name }: { name: string }): ReactNode {
  return (
    <Form
      mutation={AccountUpdateMutation}
      input={(values) => ({ name: values.text('name') })}
      submit="Save name"
      done="Saved."
    >
      <Field
        name="name"
        label="Name"
        hint="For leagues that you join from now on."
        defaultValue={name}
        required
      />
    </Form>
  );
}

export function EmailDialog({ email }: { email: string }): ReactNode {
  return (
    <Dialog
      trigger="Change address"
      look="quiet"
      title="Change your address"
      description="Your other devices will be signed out."
    >
      {(close) => (
        <Form
          mutation={AccountUpdateMutation}
          input={(values) => ({ email: values.text('email'), password: values.text('password') })}
          submit="Save address"
          actions={<CancelButton />}
          onDone={close}
        >
          <Field name="email" label="E-mail address" type="email" defaultValue={email} required />
          <PresentPassword />
        </Form>
      )}
    </Dialog>
  );
}

export function PasswordDialog(): ReactNode {
  return (
    <Dialog
      trigger="Change password"
      look="quiet"
      title="Change your password"
      description="Your other devices will be signed out."
    >
      {() => (
        <Form
          mutation={AccountUpdateMutation}
          input={(values) => ({ password: values.text('password'), newPassword: values.text('newPassword') })}
          submit="Save password"
          done="Your password is changed."
          actions={<CancelButton label="Close" />}
          onDone={(_, form) => form.reset()}
        >
          <PresentPassword />
          <NewPasswordField name="newPassword" label="New password" />
        </Form>
      )}
    </Dialog>
  );
}

export function DeleteAccountDialog(): ReactNode {
  return (
    <Dialog
      trigger="Delete account"
      look="danger"
      title="Delete your account?"
      description="Your sign-in and tokens go for good. Your results stay in their leagues, under your name there."
    >
      {() => (
        <Form
          mutation={AccountDeleteMutation}
          input={(values) => ({ password: values.text('password') })}
          submit="Delete for good"
          actions={<CancelButton />}
          onDone={() => '/'}
        >
          <PresentPassword />
        </Form>
      )}
    </Dialog>
  );
}
