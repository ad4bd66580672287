'use client';

import type { ReactNode } from 'react';
import {
  AccountCreateMutation,
  PasswordResetMutation,
  SessionCreateMutation,
  SessionDeleteMutation,
  SignInLinkRequestMutation,
  SignInLinkUseMutation,
} from '@/generated/graphql';
import { ActionButton } from '@/ui/forms/action-button';
import { ConfirmButton } from '@/ui/forms/confirm-button';
import { Field } from '@/ui/forms/fields';
import { Form } from '@/ui/forms/form';

export function NewPasswordField({
  name,
  label,
  optional = false,
}: {
  name: string;
  label: string;
  optional?: boolean;
}): ReactNode {
  return (
    <Field
      name={name}
      label={label}
      type="password"
      autoComplete="new-password"
      hint={`At least 8 characters.${optional ? ' Or leave it empty, and sign in by mailed links.' : ''}`}
      required={!optional}
    />
  );
}

export function SignInForm({ next, email }: { next: string; email?: string }): ReactNode {
  return (
    <Form
      mutation={SessionCreateMutation}
      input={(values) => ({ email: values.text('email'), password: values.text('password') })}
      submit="Sign in"
      onDone={() => next}
    >
      <Field
        name="email"
        label="E-mail address"
        type="email"
        autoComplete="username"
        defaultValue={email}
        required
      />
      <Field name="password" label="Password" type="password" autoComplete="current-password" required />
    </Form>
  );
}

export function LinkRequestForm({ next, email }: { next: string; email?: string }): ReactNode {
  return (
    <Form
      mutation={SignInLinkRequestMutation}
      input={(values) => ({ email: values.text('email'), next })}
      submit="Mail me a link"
      done="If that address has an account, a link is on its way. It works once, for an hour."
    >
      <Field
        name="email"
        label="E-mail address"
        type="email"
        autoComplete="email"
        defaultValue={email}
        required
      />
    </Form>
  );
}

interface LinkFormProps {
  token: string;
  next: string;
  submit: string;
  askForPassword: boolean;
}

export function LinkForm({ token, next, submit, askForPassword }: LinkFormProps): ReactNode {
  return (
    <Form
      mutation={SignInLinkUseMutation}
      input={(values) => ({ token, password: values.text('password') || undefined })}
      submit={submit}
      onDone={() => next}
    >
      {askForPassword && (
        <Field
          name="password"
          label="Its password, if you know it"
          hint="With it, nothing changes. Without it, the password and personal tokens are removed, and other devices are signed out."
          type="password"
          autoComplete="current-password"
        />
      )}
    </Form>
  );
}

export interface SignUpProps {
  next?: string;
  /** The invite code or claim token that brought them here. */
  invitation?: string;
  askForInvitation?: boolean;
  name?: string;
  /** Where the link that confirms their address leads. */
  afterConfirming?: string;
}

export function SignUpForm({
  next,
  invitation,
  askForInvitation = false,
  name,
  afterConfirming,
  mailedLink,
}: SignUpProps & { mailedLink: boolean }): ReactNode {
  return (
    <Form
      mutation={AccountCreateMutation}
      input={(values) => ({
        name: values.text('name'),
        email: values.text('email'),
        password: values.text('password') || undefined,
        verifyEmail: true,
        next: afterConfirming,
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
      <NewPasswordField name="password" label="Password" optional={mailedLink} />
      {askForInvitation && (
        <Field name="invitation" label="Invite code" hint="This site is by invitation." required />
      )}
    </Form>
  );
}

export function ResetForm({ token, next }: { token: string; next: string }): ReactNode {
  return (
    <Form
      mutation={PasswordResetMutation}
      input={(values) => ({ token, password: values.text('password') })}
      submit="Set password"
      onDone={() => next}
    >
      <NewPasswordField name="password" label="New password" />
    </Form>
  );
}

export function SignOutButton({ isWalkIn }: { isWalkIn: boolean }): ReactNode {
  if (isWalkIn) {
    return (
      <ConfirmButton
        mutation={SessionDeleteMutation}
        input={{}}
        look="quiet"
        title="Sign out with no account?"
        description="Your results stay, but only an organizer can give you this player back."
        confirm="Sign out anyway"
        onDone={() => '/'}
      >
        Sign out
      </ConfirmButton>
    );
  }
  return (
    <ActionButton mutation={SessionDeleteMutation} input={{}} onDone={() => '/'}>
      Sign out
    </ActionButton>
  );
}
