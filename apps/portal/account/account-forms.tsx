'use client';

import type { ReactNode } from 'react';
import {
  AccountDeleteMutation,
  AccountUpdateMutation,
  EmailVerificationRequestMutation,
  type Proof,
} from '@/generated/graphql';
import { CancelButton, Dialog } from '@/ui/dialog';
import { Field } from '@/ui/forms/fields';
import { Form } from '@/ui/forms/form';
import { Link } from '@/ui/link';
import { Notice } from '@/ui/page';
import { NewPasswordField } from './session-forms';

/** Guards a form that changes how the account is entered. Its child is given the field to show, if any. */
function Proven({ proof, children }: { proof: Proof; children: (field: ReactNode) => ReactNode }): ReactNode {
  if (proof === 'SIGN_IN') {
    return (
      <>
        <p>First sign in again, to show that it is you. You then have 15 minutes for this.</p>
        <div className="row">
          <Link className="button primary" href="/sign-in?again=yes&by=link&next=/account">
            Sign in again
          </Link>
          <CancelButton />
        </div>
      </>
    );
  }
  return children(
    proof === 'PASSWORD' && (
      <Field
        name="password"
        label="Present password"
        type="password"
        autoComplete="current-password"
        required
      />
    ),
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

export function EmailDialog({ email, proof }: { email: string; proof: Proof }): ReactNode {
  return (
    <Dialog
      trigger="Change address"
      look="quiet"
      title="Change your address"
      description="Your other devices will be signed out."
    >
      {(close) => (
        <Proven proof={proof}>
          {(field) => (
            <Form
              mutation={AccountUpdateMutation}
              input={(values) => ({ email: values.text('email'), password: values.text('password') })}
              submit="Save address"
              actions={<CancelButton />}
              onDone={close}
            >
              <Field name="email" label="E-mail address" type="email" defaultValue={email} required />
              {field}
            </Form>
          )}
        </Proven>
      )}
    </Dialog>
  );
}

export function PasswordDialog({ hasPassword, proof }: { hasPassword: boolean; proof: Proof }): ReactNode {
  return (
    <Dialog
      trigger={hasPassword ? 'Change password' : 'Add a password'}
      look="quiet"
      title="Choose a password"
      description="Your other devices will be signed out."
    >
      {() => (
        <Proven proof={proof}>
          {(field) => (
            <Form
              mutation={AccountUpdateMutation}
              input={(values) => ({
                password: values.text('password'),
                newPassword: values.text('newPassword'),
              })}
              submit="Save password"
              done="Your password is changed."
              actions={<CancelButton label="Close" />}
              onDone={(_, form) => form.reset()}
            >
              {field}
              <NewPasswordField name="newPassword" label="New password" />
            </Form>
          )}
        </Proven>
      )}
    </Dialog>
  );
}

export function DeleteAccountDialog({
  proof,
  obstacle,
}: {
  proof: Proof;
  obstacle: string | null;
}): ReactNode {
  return (
    <Dialog
      trigger="Delete account"
      look="danger"
      title="Delete your account?"
      description="Your sign-in and tokens go for good. Your results stay in their leagues, under your name there."
    >
      {() =>
        obstacle ? (
          <>
            <Notice tone="bad">{obstacle}</Notice>
            <div className="row">
              <CancelButton label="Close" />
            </div>
          </>
        ) : (
          <Proven proof={proof}>
            {(field) => (
              <Form
                mutation={AccountDeleteMutation}
                input={(values) => ({ password: values.text('password') })}
                submit="Delete for good"
                actions={<CancelButton />}
                onDone={() => '/account/deleted'}
              >
                {field}
              </Form>
            )}
          </Proven>
        )
      }
    </Dialog>
  );
}

export function VerifyForm({ next }: { next: string }): ReactNode {
  return (
    <Form
      mutation={EmailVerificationRequestMutation}
      input={() => ({ next })}
      submit="Mail me a link to confirm it"
      done="It is on its way, and works for a day."
    />
  );
}
