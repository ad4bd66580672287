'use client';

import type { ReactNode } from 'react';
import {
  EntrantAddMutation,
  EntrantLeaveMutation,
  EntrantReturnMutation,
  EntrantSubstituteMutation,
  EntrantWithdrawMutation,
  type EntrantStatus,
  type PlayerNameFragment,
  type StageFragment,
} from '@/generated/graphql';
import { PlayerPicker, type FoundPlayers } from '@/player/player-picker';
import { FORMATS } from '@/season/formats';
import { ActionButton } from '@/ui/action-button';
import { ConfirmButton } from '@/ui/confirm-button';
import { FormDialog } from '@/ui/form-dialog';
import { isolate } from '@/ui/format';

interface EntrantProps {
  stage: Pick<StageFragment, 'id' | 'format'>;
  player: PlayerNameFragment;
  status: EntrantStatus;
}

/** What both an organizer and the entrant can do. */
export function EntrantTools({ stage, player, status }: EntrantProps): ReactNode {
  const input = { stageId: stage.id, playerId: player.id };
  const name = isolate(player.name);
  const { offers, withdrawal } = FORMATS[stage.format];
  return (
    <>
      {status === 'AWAY' && (
        <ActionButton mutation={EntrantReturnMutation} input={input} look="quiet small">
          End leave
        </ActionButton>
      )}
      {status === 'ACTIVE' && offers.includes('leave') && (
        <ConfirmButton
          mutation={EntrantLeaveMutation}
          input={input}
          title={`Put ${name} on leave?`}
          confirm="Begin the leave"
          description="They are left out of the coming rounds until the leave is ended."
        >
          Leave
        </ConfirmButton>
      )}
      <ConfirmButton
        mutation={EntrantWithdrawMutation}
        input={input}
        title={`Withdraw ${name}?`}
        confirm="Withdraw for good"
        description={`${withdrawal} This cannot be undone.`}
      >
        Withdraw
      </ConfirmButton>
    </>
  );
}

interface Picking {
  slug: string;
  stageId: string;
  pickable: FoundPlayers;
  enteredIds: string[];
}

function Newcomer({ slug, pickable, enteredIds, name }: Picking & { name: string }): ReactNode {
  return (
    <PlayerPicker
      slug={slug}
      name={name}
      label="Who comes in"
      hint="Someone new to the league is added on the roster first."
      initial={pickable}
      offer={({ id }) => !enteredIds.includes(id)}
      single
    />
  );
}

export function Substitute({ player, ...picking }: Picking & { player: PlayerNameFragment }): ReactNode {
  return (
    <FormDialog
      trigger="Substitute"
      title={`Replace ${isolate(player.name)}`}
      submit="Make the substitution"
      description="The substitute takes their seed and their remaining fixtures. Finished matches are untouched. This cannot be undone."
      mutation={EntrantSubstituteMutation}
      input={(values) => ({
        stageId: picking.stageId,
        playerId: player.id,
        substituteId: values.text('substituteId'),
      })}
    >
      <Newcomer {...picking} name="substituteId" />
    </FormDialog>
  );
}

export function LateEntry(picking: Picking): ReactNode {
  return (
    <FormDialog
      trigger="Late entry"
      title="Enter a latecomer"
      submit="Enter them"
      description="They start with no points. In a round robin they meet everyone, in extra rounds if need be."
      mutation={EntrantAddMutation}
      input={(values) => ({ stageId: picking.stageId, playerId: values.text('playerId') })}
    >
      <Newcomer {...picking} name="playerId" />
    </FormDialog>
  );
}
