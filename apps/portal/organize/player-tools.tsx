'use client';

import { useState, type ReactNode } from 'react';
import {
  ClaimLinkCreateMutation,
  PlacementUpdateMutation,
  PlayerAddMutation,
  PlayerEraseMutation,
  PlayersMergeMutation,
  PlayerUpdateMutation,
  type PlacementFragment,
  type PlayerNameFragment,
  type RosterEntryFragment,
} from '@/generated/graphql';
import { PlayerPicker, type FoundPlayers } from '@/player/player-picker';
import { ActionButton } from '@/ui/forms/action-button';
import { CopyField } from '@/ui/forms/copy-field';
import { CancelButton, Dialog } from '@/ui/dialog';
import { Checkbox, Field } from '@/ui/forms/fields';
import { Form } from '@/ui/forms/form';
import { FormDialog } from '@/ui/forms/form-dialog';
import { isolate } from '@/ui/format';
import { WorkingLinks } from './working-links';

export function AddPlayer({ leagueId }: { leagueId: string }): ReactNode {
  return (
    <Form
      mutation={PlayerAddMutation}
      submit="Add the player"
      done="Added."
      input={(values) => ({ leagueId, name: values.text('name'), email: values.optional('email') })}
      onDone={(_, form) => {
        form.reset();
        form.querySelector('input')?.focus();
      }}
    >
      <Field name="name" label="Name" autoComplete="off" required />
      <Field name="email" label="E-mail address (optional)" type="email" autoComplete="off" />
    </Form>
  );
}

export function EditPlayer({ player }: { player: RosterEntryFragment }): ReactNode {
  return (
    <Form
      mutation={PlayerUpdateMutation}
      submit="Save"
      done="Saved."
      input={(values) => ({ playerId: player.id, name: values.text('name'), email: values.text('email') })}
    >
      <Field name="name" label="Name" defaultValue={player.name} autoComplete="off" required />
      <Field
        name="email"
        label="E-mail address (optional)"
        hint="Only organizers and the player see it."
        type="email"
        defaultValue={player.email ?? ''}
        autoComplete="off"
      />
    </Form>
  );
}

export function EditPlacement({
  playerId,
  placement,
}: {
  playerId: string;
  placement: PlacementFragment;
}): ReactNode {
  return (
    <Form
      mutation={PlacementUpdateMutation}
      submit="Keep for set-up"
      done="Kept. The next season that you set up starts from this."
      input={(values) => ({
        playerId,
        division: values.text('division'),
        seed: values.number('seed') ?? null,
        squad: values.text('squad'),
      })}
    >
      <div className="options">
        <Field name="division" label="Division" defaultValue={placement.division ?? ''} maxLength={80} />
        <Field
          name="seed"
          label="Seed"
          type="number"
          min={1}
          max={10_000}
          defaultValue={placement.seed ?? ''}
        />
        <Field name="squad" label="Squad" defaultValue={placement.squad ?? ''} maxLength={80} />
      </div>
    </Form>
  );
}

/** `site` is the site's address as visitors know it. */
export function ClaimLink({ player, site }: { player: PlayerNameFragment; site: string }): ReactNode {
  const [token, setToken] = useState<string | null>(null);
  return (
    <Dialog
      trigger="Claim link"
      look="quiet small"
      title={`A link for ${isolate(player.name)}`}
      description="Whoever opens it takes over this player, with all their results, so send it to them alone. It works once, and replaces the last one that was made for copying. A mailed link goes on working."
    >
      {() => (
        <>
          <WorkingLinks tokens={token ? [token] : []} onDead={(dead) => dead.length > 0 && setToken(null)}>
            {token && <CopyField label="Their link" value={`${site}/claim/${token}`} />}
          </WorkingLinks>
          <div className="row">
            {!token && (
              <ActionButton
                mutation={ClaimLinkCreateMutation}
                input={{ playerId: player.id }}
                look="primary"
                onDone={(payload) => setToken(payload.token)}
              >
                Make the link
              </ActionButton>
            )}
            <CancelButton label="Close" />
          </div>
        </>
      )}
    </Dialog>
  );
}

interface PlayerProps {
  slug: string;
  player: PlayerNameFragment;
}

export function MergePlayer({ slug, player, pickable }: PlayerProps & { pickable: FoundPlayers }): ReactNode {
  const name = isolate(player.name);
  return (
    <FormDialog
      trigger="Merge a duplicate"
      look="danger small"
      title={`Merge another player into ${name}?`}
      submit="Merge for good"
      description={`The one you pick goes, and their matches become those of ${name}. Ratings are worked out again. This cannot be undone.`}
      mutation={PlayersMergeMutation}
      input={(values) => ({ playerId: player.id, duplicateId: values.text('duplicateId') })}
    >
      <PlayerPicker
        slug={slug}
        name="duplicateId"
        label="The duplicate"
        initial={pickable}
        offer={({ id }) => id !== player.id}
        single
      />
    </FormDialog>
  );
}

export function ErasePlayer({ slug, player }: PlayerProps): ReactNode {
  return (
    <FormDialog
      trigger="Erase this person"
      mutation={PlayerEraseMutation}
      input={(values) => ({ playerId: player.id, ban: values.checked('ban') })}
      look="danger small"
      title={`Erase ${isolate(player.name)}?`}
      submit="Erase for good"
      description="Their name, their address and what they wrote are removed. What others wrote about them stays until you blank it. Their matches stay, without a name, and no result or rating changes. This cannot be undone."
      onDone={() => `/leagues/${slug}/organize/roster`}
    >
      <Checkbox name="ban" label="Ban them too" hint="For a spammer: their account cannot join again." />
    </FormDialog>
  );
}
