'use client';

import type { ReactNode } from 'react';
import {
  AccountCreateMutation,
  PasswordResetMutation,
  SessionCreateMutation,
  SessionDeleteMutation,
} from '@/generated/graphql';
import { ActionButton } from '@/ui/action-button';
import { Field } from '@/ui/fields';
import { Form } from '@/ui/form';

export function NewPasswordField({ name, label }: { name: string; label: string }): ReactNode {
  return (
    <Field
      name={name}
      label={label}
      type="password"
      autoComplete="new-password"
      hint="At least 8 characters."
      required
    />
  );
}

export function SignInForm({ next }: { next: string }): ReactNode {
  return (
    <Form
      mutation={SessionCreateMutation}
      input={(values) => ({ email: values.text('email'), password: values.text('password') })}
      submit="Sign in"
      onDone={() => next}
    >
      <Field name="email" label="E-mail address" type="email" autoComplete="username" required />
      <Field name="password" label="Password" type="password" autoComplete="current-password" required />
    </Form>
  );
}

interface SignUpProps {
  next?: string;
  /** The invite code or claim token that brought them here. */
  invitation?: string;
  askForInvitation?: boolean;
  name?: string;
}

export function SignUpForm({ next, invitation, askForInvitation = false, name }: SignUpProps): ReactNode {
  return (
    <Form
      mutation={AccountCreateMutation}
      input={(values) => ({
        name: values.text('name'),
        email: values.text('email'),
        password: values.text('password'),
        invitation: invitation ?? values.optional('invitation'),
      })}
      submit="Create account"
      onDone={() => next}
    >
      <Field
        name="name"
        label="Name"
        hint="As the tables will show it."
        autoComplete="name"
        defaultValue={name}
        required
      />
      <Field
        name="email"
        label="E-mail address"
        hint="To sign in with. It is not public."
        type="email"
        autoComplete="username"
        required
      />
      <NewPasswordField name="password" label="Password" />
      {askForInvitation && (
        <Field name="invitation" label="Invite code" hint="This site is by invitation." required />
      )}
    </Form>
  );
}

export function ResetForm({ token }: { token: string }): ReactNode {
  return (
    <Form
      mutation={PasswordResetMutation}
      input={(values) => ({ token, password: values.text('password') })}
      submit="Set password"
      onDone={() => '/'}
    >
      <NewPasswordField name="password" label="New password" />
    </Form>
  );
}

export function SignOutButton(): ReactNode {
  return (
    <ActionButton mutation={SessionDeleteMutation} input={{}} onDone={() => '/'}>
      Sign out
    </ActionButton>
  );
}
