'use client';

import { type ReactNode, useState } from 'react';
import {
  type Game,
  type StageFormat,
  type StagePlayInput,
  TournamentCreateMutation,
} from '@/generated/graphql';
import { GameChoice } from '@/play/match-options';
import { FORMATS, formatsFor } from '@/season/formats';
import { FormatFields, formatOptionsOf, RoomFields } from '@/set-up/format-fields';
import { Checkbox, Field, Options } from '@/ui/forms/fields';
import { Form, type Values } from '@/ui/forms/form';
import { GAMES } from '@/ui/games';
import { tournamentPath } from './paths';
import { TermsFields, termsOf } from './terms-fields';

/** At the API's default of 2, a Word match is over before anyone has had to spell. */
const TARGETS: Partial<Record<Game, number>> = { WORD_RPS: 5, CLASSIC_RPS: 2 };
const SECONDS_PER_THROW = 60;

function playOf(values: Values, game: Game, inRoom: boolean): StagePlayInput {
  const play = {
    settings: { target: values.number('target') ?? TARGETS[game] },
    rated: !values.checked('unrated'),
  };
  if (!inRoom)
    return { ...play, timing: { secondsPerThrow: values.number('secondsPerThrow') ?? SECONDS_PER_THROW } };
  return GAMES[game].twoPlayers
    ? { ...play, selfReport: { confirmMinutes: values.number('confirmMinutes') } }
    : { ...play, scorekeeper: true };
}

export function TournamentForm({ leagueId, slug }: { leagueId: string; slug: string }): ReactNode {
  const [game, setGame] = useState<Game>('CLASSIC_RPS');
  const [wanted, setFormat] = useState<StageFormat>('KNOCKOUT');
  const [where, setWhere] = useState<'room' | 'online'>('room');
  // The fields for times cannot be rendered on the server.
  const [opened, setOpened] = useState(false);
  const formats = formatsFor(game);
  const format = formats.includes(wanted) ? wanted : formats[0];
  const { twoPlayers } = GAMES[game];
  const { roundsField } = FORMATS[format];
  const inRoom = where === 'room';
  return (
    <Form
      mutation={TournamentCreateMutation}
      input={(values) => ({
        leagueId,
        name: values.text('name'),
        game,
        format,
        rounds: values.number('rounds'),
        ...(opened && formatOptionsOf(values, format, false)),
        play: playOf(values, game, inRoom),
        signUp: termsOf(values),
      })}
      submit="Open sign-up"
      onDone={({ signUp }) => tournamentPath(slug, signUp?.season.id ?? '')}
    >
      <Field name="name" label="Name" placeholder="Friday Cup" maxLength={80} required />
      <GameChoice game={game} onChange={setGame} />
      <Options
        name="format"
        label="Format"
        options={formats.map((value) => ({ value, label: FORMATS[value].name }))}
        value={format}
        onChange={setFormat}
      />
      <Options
        name="play"
        label="Played"
        options={[
          {
            value: 'room',
            label: 'With real hands',
            hint: twoPlayers ? 'Players report their own results.' : 'You enter each round.',
          },
          { value: 'online', label: 'On phones', hint: 'Sealed throws, against a clock.' },
        ]}
        value={where}
        onChange={setWhere}
      />
      <details onToggle={() => setOpened(true)}>
        <summary>Places, times and other options</summary>
        {opened && (
          <div className="stack">
            <TermsFields />
            <div className="options">
              {twoPlayers && (
                <Field
                  name="target"
                  label="Points to win"
                  type="number"
                  min={1}
                  placeholder={String(TARGETS[game])}
                />
              )}
              {roundsField && <Field name="rounds" {...roundsField} type="number" min={1} />}
              {inRoom && twoPlayers && (
                <Field
                  name="confirmMinutes"
                  label="Minutes to confirm a result"
                  type="number"
                  min={1}
                  placeholder="5"
                />
              )}
              {!inRoom && (
                <Field
                  name="secondsPerThrow"
                  label="Seconds a throw"
                  type="number"
                  min={1}
                  placeholder={String(SECONDS_PER_THROW)}
                />
              )}
            </div>
            <FormatFields format={format} />
            {inRoom && <RoomFields format={format} />}
            <Checkbox name="unrated" label="Leave ratings as they are" />
          </div>
        )}
      </details>
    </Form>
  );
}
