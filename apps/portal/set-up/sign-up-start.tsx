'use client';

import type { ReactNode } from 'react';
import { type LeagueFragment, SeasonCreateMutation } from '@/generated/graphql';
import { FORMATS } from '@/season/formats';
import { signUpPath } from '@/tournament/paths';
import { Field } from '@/ui/forms/fields';
import { Form } from '@/ui/forms/form';
import { CalendarFields, calendarOf, weekly } from './calendar-fields';
import { PlayFields, playOf } from './play-fields';

const STAGE = { name: FORMATS.ROUND_ROBIN.stageName, game: 'WORD_RPS', format: 'ROUND_ROBIN' } as const;

interface Props {
  league: LeagueFragment;
  name: string;
  startDate: string;
}

/** A draft season with nobody in it yet, which leads on to its sign-up. */
export function SignUpStart({ league, name, startDate }: Props): ReactNode {
  return (
    <Form
      mutation={SeasonCreateMutation}
      input={(values) => ({
        leagueId: league.id,
        name: values.text('name'),
        stages: [{ ...STAGE, calendar: calendarOf(values), play: playOf(values) }],
      })}
      submit="Go on to the sign-up"
      onDone={({ season }) => signUpPath(league.slug, season?.id ?? '')}
    >
      <Field
        name="name"
        label="Season name"
        hint="It begins as a Word RPS round robin. Until the draw you can change that, and add stages."
        defaultValue={name}
        maxLength={80}
        required
      />
      <CalendarFields calendar={weekly(startDate, league.timeZone)} />
      <PlayFields game={STAGE.game} />
    </Form>
  );
}
