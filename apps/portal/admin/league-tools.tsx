'use client';

import type { ReactNode } from 'react';
import {
  LeagueArchiveMutation,
  LeagueHideMutation,
  type LeagueRecordFragment,
  LeagueReopenMutation,
  LeagueRestoreMutation,
  LeagueUnhideMutation,
  LeagueVisitMutation,
} from '@/generated/graphql';
import { ActionButton } from '@/ui/forms/action-button';
import { ConfirmButton } from '@/ui/forms/confirm-button';
import { FormDialog } from '@/ui/forms/form-dialog';
import { isolate } from '@/ui/format';
import { Link } from '@/ui/link';
import { DeleteLeague } from './delete-league';
import { Reason } from './reason';

export function LeagueTools({
  league,
  viewerId,
}: {
  league: LeagueRecordFragment;
  viewerId?: string;
}): ReactNode {
  const input = { leagueId: league.id };
  const [name, path] = [isolate(league.name), `/leagues/${league.slug}`];
  const own = league.organizers.some(({ id }) => id === viewerId);
  if (league.purgeAt) {
    return (
      <ActionButton mutation={LeagueRestoreMutation} input={input} look="small">
        Restore
      </ActionButton>
    );
  }
  const open =
    (league.hidden || league.visibility === 'PRIVATE') && !own ? (
      <FormDialog
        trigger="Open"
        title={`Open ${name}?`}
        description="For an hour you can read it as a visitor reads a public league. Sealed throws and private talk stay closed."
        submit="Open it, on the record"
        mutation={LeagueVisitMutation}
        input={(values) => ({ ...input, reason: values.text('reason') })}
        onDone={() => path}
      >
        <Reason hint="Its organizers are shown this, with your name." />
      </FormDialog>
    ) : (
      <Link className="button quiet small" href={path}>
        Open
      </Link>
    );
  if (league.isPractice) return open;
  return (
    <>
      {open}
      {league.hidden ? (
        <ActionButton mutation={LeagueUnhideMutation} input={input} look="quiet small">
          Unhide
        </ActionButton>
      ) : (
        <FormDialog
          trigger="Hide"
          title={`Hide ${name}?`}
          description="It leaves the front page, and only its members can read it. They can go on playing."
          submit="Hide the league"
          mutation={LeagueHideMutation}
          input={(values) => ({ ...input, reason: values.text('reason') })}
        >
          <Reason hint="Its organizers are told." />
        </FormDialog>
      )}
      {league.archivedAt ? (
        <ActionButton mutation={LeagueReopenMutation} input={input} look="quiet small">
          Reopen
        </ActionButton>
      ) : (
        <ConfirmButton
          mutation={LeagueArchiveMutation}
          input={input}
          title={`Archive ${name}?`}
          description="It can be read, but nothing in it can change. Its organizers are told, and can reopen it."
          confirm="Archive the league"
        >
          Archive
        </ConfirmButton>
      )}
      <DeleteLeague league={league} own={own} />
    </>
  );
}
