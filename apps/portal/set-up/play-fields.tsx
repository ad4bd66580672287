'use client';

import { useState, type ReactNode } from 'react';
import type { Game, StageFragment, StagePlayInput } from '@/generated/graphql';
import { PublishTeamsField } from '@/talk/publish-field';
import { Checkbox, Field, Fieldset, Select } from '@/ui/forms/fields';
import type { Values } from '@/ui/forms/form';
import { duration } from '@/ui/format';
import { GAMES } from '@/ui/games';
import { SECONDS_PER_THROW, settingsOf } from '@/play/match-settings';

/** A match to 2, the API's default, is over before anyone has had to spell. */
const WORD_TARGET = 5;

/** What PlayFields was set to. */
export function playOf(values: Values): StagePlayInput {
  const clock = values.text('clock');
  const dailyAt = values.optional('dailyAt');
  const secondsPerThrow = Number(clock) || undefined;
  return {
    scorekeeper: clock === 'room',
    selfReport: clock === 'report' ? { confirmMinutes: values.number('confirmMinutes') } : null,
    timing: dailyAt || secondsPerThrow ? { dailyAt, secondsPerThrow } : null,
    rated: values.checked('rated'),
    ratedWithBots: values.checked('ratedWithBots'),
    closeEarly: values.optional('closeEarly') ? values.text('closeEarly') === 'true' : null,
    settings: settingsOf(values),
  };
}

function clockOf(play: StageFragment['play'] | undefined): string {
  if (play?.selfReport) return 'report';
  if (play?.scorekeeper) return 'room';
  return play?.timing?.dailyAt ? 'daily' : String(play?.timing?.secondsPerThrow ?? '');
}

/** How the matches of a stage are played. It starts at `play`, or else at the defaults. */
export function PlayFields({ game, play }: { game: Game; play?: StageFragment['play'] }): ReactNode {
  const [clock, setClock] = useState(clockOf(play));
  const [sentences, setSentences] = useState(play?.settings.sentences ?? false);
  const { twoPlayers } = GAMES[game];
  const clocks = new Set([...SECONDS_PER_THROW, play?.timing?.secondsPerThrow ?? 60]);
  const throws = game === 'CLASSIC_RPS' && play?.settings.throws;
  const standard = twoPlayers
    ? 'two players meet when both are ready, with a minute a throw'
    : 'one throw a day';
  return (
    <Fieldset
      name="play"
      label="Matches"
      hint={
        clock === '' &&
        `The standard clock, with a calendar: ${standard}. Without one, there are no deadlines.`
      }
    >
      <div className="options">
        <Select name="clock" label="Clock" value={clock} onChange={({ target }) => setClock(target.value)}>
          <option value="">Standard</option>
          {[...clocks].map((seconds) => (
            <option key={seconds} value={seconds}>
              {duration(seconds)} a throw
            </option>
          ))}
          <option value="daily">Daily, at a set time</option>
          <option value="room">None: I will keep score</option>
          {twoPlayers && <option value="report">None: players report results</option>}
        </Select>
        {twoPlayers && clock === 'report' && (
          <Field
            name="confirmMinutes"
            label="Minutes to confirm a result"
            type="number"
            min={1}
            defaultValue={play?.selfReport?.confirmMinutes ?? 5}
            required
          />
        )}
        {clock === 'daily' && (
          <Field
            name="dailyAt"
            label="Due at"
            type="time"
            defaultValue={play?.timing?.dailyAt ?? '21:00'}
            required
          />
        )}
        {twoPlayers && (
          <Field
            key={game}
            name={throws ? 'throws' : 'target'}
            label={throws ? 'Throws' : 'Points to win'}
            type="number"
            min={1}
            defaultValue={throws || (play?.settings.target ?? (game === 'WORD_RPS' ? WORD_TARGET : 2))}
            required
          />
        )}
        {game === 'WORD_RPS' && !sentences && (
          <Select name="defence" label="After a challenge" defaultValue={play?.settings.defence ?? undefined}>
            <option value="ANSWER">The player names a word</option>
            <option value="AUTOMATIC">The dictionary rules</option>
          </Select>
        )}
        {!twoPlayers && (
          <Select
            name="closeEarly"
            label="Once all have thrown"
            defaultValue={String(play?.closeEarly ?? '')}
          >
            <option value="">As the game has it</option>
            <option value="true">Close the round</option>
            <option value="false">Wait for the deadline</option>
          </Select>
        )}
      </div>
      {twoPlayers && <input type="hidden" name="closeEarly" value={String(play?.closeEarly ?? '')} />}
      <div className="row">
        <Checkbox name="rated" label="Rated" defaultChecked={play?.rated ?? true} />
        <Checkbox
          name="ratedWithBots"
          label="Rated against house bots too"
          defaultChecked={play?.ratedWithBots}
        />
        {game === 'WORD_RPS' && (
          <Checkbox
            name="sentences"
            label="Sentences"
            checked={sentences}
            onChange={({ target }) => setSentences(target.checked)}
          />
        )}
      </div>
      {!twoPlayers && clock !== 'room' && <PublishTeamsField checked={play?.settings.publishTeams} />}
    </Fieldset>
  );
}
