'use client';

import type { ReactNode } from 'react';
import { SquadRenameMutation, SquadsUpdateMutation } from '@/generated/graphql';
import { type FoundPlayers, PlayerPicker } from '@/player/player-picker';
import { Checkbox, Field } from '@/ui/forms/fields';
import { Form } from '@/ui/forms/form';
import { FormDialog } from '@/ui/forms/form-dialog';

interface AddProps {
  seasonId: string;
  slug: string;
  players: FoundPlayers;
  /** Without it, the dialog asks for a new squad's name. */
  squad?: string;
}

export function AddToSquad({ seasonId, slug, players, squad }: AddProps): ReactNode {
  return (
    <FormDialog
      trigger={
        squad ? (
          <>
            Add players<span className="visually-hidden"> to {squad}</span>
          </>
        ) : (
          'New squad'
        )
      }
      look={squad ? undefined : 'primary'}
      title={squad ?? 'A new squad'}
      description="Anyone who is in another squad moves to this one, with their points."
      mutation={SquadsUpdateMutation}
      input={(values) => ({
        seasonId,
        members: values
          .all('playerIds')
          .map((playerId) => ({ playerId, squad: squad ?? values.text('squad') })),
      })}
      submit="Save"
    >
      {!squad && <Field name="squad" label="Name" maxLength={80} pattern=".*\S.*" required />}
      <PlayerPicker
        slug={slug}
        name="playerIds"
        label="Players"
        hint={!squad && 'A squad needs at least one.'}
        initial={players}
      />
    </FormDialog>
  );
}

export function RenameSquad({
  seasonId,
  squadId,
  name,
}: Record<'seasonId' | 'squadId' | 'name', string>): ReactNode {
  return (
    <FormDialog
      trigger={
        <>
          Rename<span className="visually-hidden"> {name}</span>
        </>
      }
      title="Rename the squad"
      description="It keeps its players and its points. The roster is not changed."
      mutation={SquadRenameMutation}
      input={(values) => ({ seasonId, squadId, name: values.text('name') })}
      submit="Save the name"
    >
      <Field name="name" label="Name" defaultValue={name} maxLength={80} required />
    </FormDialog>
  );
}

export function SquadRules({
  seasonId,
  best,
  keepApart,
}: {
  seasonId: string;
  best: number;
  keepApart: boolean;
}): ReactNode {
  return (
    <Form
      mutation={SquadsUpdateMutation}
      input={(values) => ({ seasonId, best: values.number('best'), keepApart: values.checked('keepApart') })}
      submit="Save the rules"
      done="Saved."
    >
      <Field
        name="best"
        label="Players who count"
        hint="A squad’s best, in each stage and overall."
        type="number"
        min={1}
        defaultValue={best}
        required
      />
      <Checkbox
        name="keepApart"
        label="Keep squad-mates apart early"
        hint="A stage changes near seeds as it starts."
        defaultChecked={keepApart}
      />
    </Form>
  );
}
