'use client';

import type { ReactNode } from 'react';
import {
  PlayerRemoveMutation,
  PlayerRestoreMutation,
  type RosterEntryFragment,
  ScorekeeperAddMutation,
  ScorekeeperRemoveMutation,
} from '@/generated/graphql';
import { ActionButton } from '@/ui/forms/action-button';
import { Checkbox } from '@/ui/forms/fields';
import { FormDialog } from '@/ui/forms/form-dialog';
import { isolate } from '@/ui/format';
import { Section } from '@/ui/page';

/** What an organizer can change about a player's place in the league. */
export function Membership({
  player,
  keepsScore,
}: {
  player: RosterEntryFragment;
  keepsScore: boolean;
}): ReactNode {
  const input = { playerId: player.id };
  if (player.removed) {
    return (
      <Section title="Removed from the league">
        <p>Restoring them gives back their account and address, and lifts any ban.</p>
        <div className="row">
          <ActionButton mutation={PlayerRestoreMutation} input={input} look="primary small">
            Restore this player
          </ActionButton>
        </div>
      </Section>
    );
  }
  const mayKeepScore = player.claimed && !player.walkIn;
  return (
    <Section title="Their place">
      {mayKeepScore && (
        <p>
          {keepsScore ? 'They are a scorekeeper: they' : 'A scorekeeper'} can enter the results of others’
          matches, and cannot organize or see addresses.
        </p>
      )}
      <div className="row">
        {mayKeepScore &&
          (keepsScore ? (
            <ActionButton mutation={ScorekeeperRemoveMutation} input={input} look="quiet small">
              Stop them keeping score
            </ActionButton>
          ) : (
            <ActionButton mutation={ScorekeeperAddMutation} input={input} look="quiet small">
              Make them a scorekeeper
            </ActionButton>
          ))}
        <FormDialog
          trigger="Remove from the league"
          look="danger small"
          title={`Remove ${isolate(player.name)}?`}
          description="Their name and results stay. They can no longer play, be mailed or see a private league, and come back only if you let them. Withdraw them from running stages too. You can restore them."
          submit="Remove them"
          mutation={PlayerRemoveMutation}
          input={(values) => ({ ...input, ban: values.checked('ban') })}
        >
          {player.claimed && (
            <Checkbox name="ban" label="Ban them too" hint="They cannot even ask to come back." />
          )}
        </FormDialog>
      </div>
    </Section>
  );
}
