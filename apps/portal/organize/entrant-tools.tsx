'use client';

import type { ReactNode } from 'react';
import {
  EntrantAddMutation,
  EntrantLeaveMutation,
  EntrantReinstateMutation,
  EntrantReturnMutation,
  EntrantSubstituteMutation,
  EntrantWithdrawMutation,
  type EntrantStatus,
  type PlayerNameFragment,
  type StageFragment,
} from '@/generated/graphql';
import { PlayerPicker, type FoundPlayers } from '@/player/player-picker';
import { FORMATS } from '@/season/formats';
import { ActionButton } from '@/ui/forms/action-button';
import { ConfirmButton } from '@/ui/forms/confirm-button';
import { isolate } from '@/ui/format';
import { EntrantChange } from './changes/entrant-change';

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
        confirm="Withdraw from the stage"
        description={`${withdrawal} Only an organizer can undo it.`}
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
  const entrant = { stageId: picking.stageId, playerId: player.id };
  return (
    <EntrantChange
      trigger="Substitute"
      title={`Replace ${isolate(player.name)}`}
      description="The substitute takes their seed and their remaining fixtures. Finished matches are untouched. You can reinstate them, but a match that is on is voided for good."
      change={(values) => ({ ...entrant, change: 'SUBSTITUTE', substituteId: values.text('substituteId') })}
      confirm={({ substituteId }, close) => (
        <ActionButton
          mutation={EntrantSubstituteMutation}
          input={{ ...entrant, substituteId: substituteId ?? '' }}
          look="primary"
          onDone={close}
        >
          Make the substitution
        </ActionButton>
      )}
    >
      <Newcomer {...picking} name="substituteId" />
    </EntrantChange>
  );
}

export function LateEntry(picking: Picking): ReactNode {
  const { stageId } = picking;
  return (
    <EntrantChange
      trigger="Late entry"
      title="Enter a latecomer"
      description="They start with no points, and everyone whose fixtures change is told. They can be withdrawn again, but the new draw cannot be undone."
      change={(values) => ({ stageId, change: 'ADD', playerId: values.text('playerId') })}
      confirm={({ playerId }, close) => (
        <ActionButton
          mutation={EntrantAddMutation}
          input={{ stageId, playerId }}
          look="primary"
          onDone={close}
        >
          Enter them
        </ActionButton>
      )}
    >
      <Newcomer {...picking} name="playerId" />
    </EntrantChange>
  );
}

export function Reinstate({ stage, player, status }: EntrantProps): ReactNode {
  const input = { stageId: stage.id, playerId: player.id };
  return (
    <EntrantChange
      trigger="Reinstate"
      title={`Reinstate ${isolate(player.name)}?`}
      description={
        status === 'REPLACED'
          ? 'They take their seed and the remaining fixtures back. Finished matches stay with whoever played them.'
          : 'Their results count again, and the forfeits and walkovers that their withdrawal caused are undone.'
      }
      change={() => ({ ...input, change: 'REINSTATE' })}
      confirm={(_, close) => (
        <ActionButton mutation={EntrantReinstateMutation} input={input} look="primary" onDone={close}>
          Reinstate them
        </ActionButton>
      )}
    />
  );
}
