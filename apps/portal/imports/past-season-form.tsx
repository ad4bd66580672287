'use client';

import type { ReactNode } from 'react';
import { PastSeasonAddMutation, type LeagueFragment } from '@/generated/graphql';
import { PlayerPicker, type FoundPlayers } from '@/player/player-picker';
import { Field } from '@/ui/forms/fields';
import { Form } from '@/ui/forms/form';

export function PastSeasonForm({
  league,
  pickable,
}: {
  league: LeagueFragment;
  pickable: FoundPlayers;
}): ReactNode {
  return (
    <Form
      mutation={PastSeasonAddMutation}
      submit="Add the season"
      input={(values) => ({
        leagueId: league.id,
        name: values.text('name'),
        year: values.number('year') ?? 0,
        championIds: values.all('championIds'),
        championName: values.optional('championName'),
      })}
    >
      <div className="options">
        <Field
          name="name"
          label="Season"
          placeholder="Autumn league"
          maxLength={80}
          autoComplete="off"
          required
        />
        <Field name="year" label="Year it ended" type="number" inputMode="numeric" min={1800} required />
      </div>
      <PlayerPicker
        slug={league.slug}
        name="championIds"
        label="Champion"
        hint="Pick several if they shared the title."
        initial={pickable}
        offer={({ kind }) => kind !== 'BOT'}
      />
      <Field
        name="championName"
        label="Or somebody who is not on the roster"
        hint="They are added as a player."
        maxLength={80}
        autoComplete="off"
      />
    </Form>
  );
}
