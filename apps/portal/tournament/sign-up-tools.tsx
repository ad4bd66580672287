'use client';

import { type ReactNode, useState } from 'react';
import { useMutation } from '@/api/use-mutation';
import {
  PlayerAddMutation,
  SignUpCheckInMutation,
  SignUpJoinMutation,
  SignUpLeaveMutation,
  type SignUpListFragment,
  type SignUpTermsFragment,
  SignUpUpdateMutation,
} from '@/generated/graphql';
import { type FoundPlayers, PlayerPicker } from '@/player/player-picker';
import type { ShownSeason } from '@/season/shown';
import { ActionButton } from '@/ui/forms/action-button';
import { ConfirmButton } from '@/ui/forms/confirm-button';
import { Field } from '@/ui/forms/fields';
import { ErrorList, Form } from '@/ui/forms/form';
import { FormDialog } from '@/ui/forms/form-dialog';
import { isolate } from '@/ui/format';
import { DrawDialog } from './draw-dialog';
import { TermsFields, termsOf } from './terms-fields';

export function TermsDialog({
  seasonId,
  terms,
}: {
  seasonId: string;
  terms?: SignUpTermsFragment;
}): ReactNode {
  return (
    <FormDialog
      trigger={terms ? 'Places and times' : 'Open a sign-up'}
      look={terms ? undefined : 'primary'}
      title="Places and times"
      description="Any of these can be left empty. More places move the waiting list up."
      mutation={SignUpUpdateMutation}
      input={(values) => ({ seasonId, terms: termsOf(values) })}
      submit={terms ? 'Save' : 'Open it'}
    >
      <TermsFields terms={terms} />
    </FormDialog>
  );
}

/** Someone with no phone: they are put on the roster, and then on the list. */
function Newcomer({ leagueId, seasonId }: { leagueId: string; seasonId: string }): ReactNode {
  const { run, errors } = useMutation(SignUpJoinMutation);
  return (
    <Form
      mutation={PlayerAddMutation}
      input={(values) => ({ leagueId, name: values.text('name') })}
      submit="Add the newcomer"
      onDone={({ player }, form) => {
        form.reset();
        if (player) void run({ seasonId, playerId: player.id });
      }}
    >
      <Field
        name="name"
        label="Or a newcomer’s name"
        hint="They join the league, with no account."
        autoComplete="off"
        required
      />
      <ErrorList errors={errors} />
    </Form>
  );
}

interface ToolsProps {
  season: ShownSeason;
  signUp: SignUpListFragment;
  checkingIn: boolean;
  players: FoundPlayers;
}

export function SignUpTools({ season, signUp, checkingIn, players }: ToolsProps): ReactNode {
  const seasonId = season.id;
  const [added, setAdded] = useState(0);
  return (
    <div className="stack">
      <div className="row">
        <DrawDialog season={season} signUp={signUp} checkingIn={checkingIn} />
      </div>
      <div className="row">
        {!checkingIn && (
          <ConfirmButton
            mutation={SignUpUpdateMutation}
            input={{ seasonId, terms: { checkInNow: true } }}
            title="Open check-in?"
            description="Everyone on the list is asked to say that they have come. The draw then takes only those who have, and fills empty places from the waiting list."
            confirm="Open it"
          >
            Open check-in
          </ConfirmButton>
        )}
        <TermsDialog seasonId={seasonId} terms={signUp} />
      </div>
      <details>
        <summary>Sign someone up</summary>
        <div className="stack">
          <Form
            key={added}
            mutation={SignUpJoinMutation}
            input={(values) => ({ seasonId, playerId: values.text('playerId') })}
            submit="Add to the list"
            onDone={() => setAdded(added + 1)}
          >
            <PlayerPicker
              slug={season.league.slug}
              name="playerId"
              label="A player of the league"
              initial={players}
              offer={({ id }) => !signUp.entries.nodes.some(({ player }) => player.id === id)}
              single
            />
          </Form>
          <Newcomer leagueId={season.league.id} seasonId={seasonId} />
        </div>
      </details>
    </div>
  );
}

export function EntryTools({
  seasonId,
  entry,
  checkingIn,
}: {
  seasonId: string;
  entry: SignUpListFragment['entries']['nodes'][number];
  checkingIn: boolean;
}): ReactNode {
  const { player, checkedIn } = entry;
  const input = { seasonId, playerId: player.id };
  const name = <span className="visually-hidden"> {player.name}</span>;
  return (
    <div className="row">
      {checkingIn && (
        <ActionButton
          mutation={SignUpCheckInMutation}
          input={{ ...input, checkedIn: !checkedIn }}
          look={checkedIn ? 'quiet small' : 'small'}
        >
          {checkedIn ? 'Undo' : 'Here'}
          {name}
        </ActionButton>
      )}
      <ConfirmButton
        mutation={SignUpLeaveMutation}
        input={input}
        title={`Take ${isolate(player.name)} off the list?`}
        description="Whoever is next moves up."
        confirm="Take them off"
      >
        Remove{name}
      </ConfirmButton>
    </div>
  );
}
