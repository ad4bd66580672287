'use client';

import type { ReactNode } from 'react';
import { PlayerNameResetMutation, ReportSendMutation } from '@/generated/graphql';
import { FormDialog } from '@/ui/forms/form-dialog';
import { isolate } from '@/ui/format';
import { Reason } from './reason';

interface ReportDialogProps {
  leagueId: string;
  playerId?: string;
  what: string;
  onSent(): void;
}

export function ReportDialog({ leagueId, playerId, what, onSent }: ReportDialogProps): ReactNode {
  return (
    <FormDialog
      startsOpen
      trigger={`Report ${what}`}
      title={`Report ${what}`}
      description="It goes to the site’s administrators, with your name. Nobody in the league is told."
      submit="Send the report"
      mutation={ReportSendMutation}
      input={(values) => ({ leagueId, playerId, reason: values.text('reason') })}
      onDone={onSent}
    >
      <Reason label="What is wrong?" hint="Up to 500 characters." />
    </FormDialog>
  );
}

export function ResetName({ playerId, name }: { playerId: string; name: string }): ReactNode {
  return (
    <FormDialog
      trigger="Replace the name"
      title={`Replace the name ${isolate(name)}?`}
      description="It becomes “Player” and four characters, in every table and match. They or an organizer can choose another."
      submit="Replace it"
      mutation={PlayerNameResetMutation}
      input={(values) => ({ playerId, reason: values.text('reason') })}
    >
      <Reason hint="The league’s organizers are told." />
    </FormDialog>
  );
}
