'use client';

import type { ReactNode } from 'react';
import {
  type AccountRecordFragment,
  AccountSuspendMutation,
  AccountUnsuspendMutation,
  AdministratorAddMutation,
  AdministratorRemoveMutation,
  FounderAddMutation,
  FounderRemoveMutation,
} from '@/generated/graphql';
import { ActionButton } from '@/ui/forms/action-button';
import { ConfirmButton } from '@/ui/forms/confirm-button';
import { Checkbox } from '@/ui/forms/fields';
import { FormDialog } from '@/ui/forms/form-dialog';
import { isolate } from '@/ui/format';
import { Reason } from './reason';

export function Suspend({ account }: { account: AccountRecordFragment }): ReactNode {
  if (account.isAdministrator || account.suspendedAt) return null;
  return (
    <FormDialog
      trigger="Suspend"
      look="danger small"
      title={`Suspend ${isolate(account.name)}?`}
      description="They are signed out everywhere at once, and cannot sign in until you lift it. Their results stay."
      submit="Suspend the account"
      mutation={AccountSuspendMutation}
      input={(values) => ({
        accountId: account.id,
        reason: values.text('reason'),
        hideLeagues: values.checked('hideLeagues'),
      })}
    >
      <Reason hint="It goes in the log, and is the reason for any league that this hides." />
      {account.leagueCount > 0 && (
        <Checkbox
          name="hideLeagues"
          label="Hide their leagues too"
          hint="Those that have no other organizer."
        />
      )}
    </FormDialog>
  );
}

interface Props {
  account: AccountRecordFragment;
  /** Whether only chosen accounts may found leagues. */
  choosing: boolean;
  soleAdministrator: boolean;
}

export function AccountTools({ account, choosing, soleAdministrator }: Props): ReactNode {
  const input = { accountId: account.id };
  const name = isolate(account.name);
  if (account.suspendedAt) {
    return (
      <ActionButton mutation={AccountUnsuspendMutation} input={input} look="small">
        Lift the suspension
      </ActionButton>
    );
  }
  if (account.isAdministrator) {
    return (
      !soleAdministrator && (
        <ConfirmButton
          mutation={AdministratorRemoveMutation}
          input={input}
          title={`Remove ${name} as an administrator?`}
          description="They keep their account and their leagues, and lose these pages at once."
          confirm="Remove them"
        >
          Remove as administrator
        </ConfirmButton>
      )
    );
  }
  return (
    <>
      {account.isFounder && (
        <ActionButton mutation={FounderRemoveMutation} input={input} look="quiet small">
          Stop them founding
        </ActionButton>
      )}
      {choosing && !account.isFounder && (
        <ActionButton mutation={FounderAddMutation} input={input} look="quiet small">
          Let them found leagues
        </ActionButton>
      )}
      <ConfirmButton
        mutation={AdministratorAddMutation}
        input={input}
        title={`Make ${name} an administrator?`}
        description={`Whoever signs in as ${account.email} can then do all that you can, which includes removing you.`}
        confirm="Make them an administrator"
      >
        Make administrator
      </ConfirmButton>
      <Suspend account={account} />
    </>
  );
}
