'use client';

import { useState, type ReactNode } from 'react';
import type { Game, MatchStartInput } from '@/generated/graphql';
import { PublishTeamsField } from '@/talk/publish-field';
import { Checkbox, Field, Options, Select } from '@/ui/forms/fields';
import type { Values } from '@/ui/forms/form';
import { duration } from '@/ui/format';
import { GAME_LIST, GAMES } from '@/ui/games';
import { SECONDS_PER_THROW, settingsOf } from './match-settings';

type MatchOptions = Pick<MatchStartInput, 'game' | 'title' | 'settings' | 'timing' | 'closeEarly' | 'rated'>;

/** What GameChoice and MatchOptionFields were set to. */
export function matchOptionsOf(values: Values): MatchOptions {
  const game = values.text('game') as Game;
  const dailyAt = values.optional('dailyAt');
  const secondsPerThrow = dailyAt ? undefined : values.number('timing');
  const timed = Boolean(dailyAt ?? secondsPerThrow);
  return {
    game,
    title: values.optional('title'),
    settings: settingsOf(values),
    timing: timed ? { dailyAt, secondsPerThrow } : undefined,
    closeEarly: !values.checked('fullTime'),
    rated: values.checked('rated'),
  };
}

export function GameChoice({ game, onChange }: { game: Game; onChange(game: Game): void }): ReactNode {
  const options = GAME_LIST.map((value) => ({ value, label: GAMES[value].name, hint: GAMES[value].pitch }));
  return <Options name="game" label="Game" options={options} value={game} onChange={onChange} />;
}

function Length({ game }: { game: Game }): ReactNode {
  const [chosen, setChosen] = useState('target');
  const name = game === 'CLASSIC_RPS' ? chosen : 'target';
  return (
    <>
      {game === 'CLASSIC_RPS' && (
        <Select
          name="format"
          label="Format"
          value={chosen}
          onChange={(event) => setChosen(event.target.value)}
        >
          <option value="target">First to a target</option>
          <option value="throws">A fixed number of throws</option>
        </Select>
      )}
      <Field
        key={name}
        name={name}
        label={name === 'target' ? 'Points to win' : 'Throws'}
        type="number"
        min={1}
        defaultValue={name === 'target' ? 2 : 10}
        required
      />
    </>
  );
}

interface OptionFieldsProps {
  game: Game;
  /** A house bot has been picked to play. */
  withBot: boolean;
  children?: ReactNode;
}

export function MatchOptionFields({ game, withBot, children }: OptionFieldsProps): ReactNode {
  const [sentences, setSentences] = useState(false);
  const [clock, setClock] = useState('');
  const { twoPlayers } = GAMES[game];
  return (
    <>
      <div className="options">
        <Select name="timing" label="Clock" value={clock} onChange={(event) => setClock(event.target.value)}>
          <option value="">No clock</option>
          {SECONDS_PER_THROW.map((seconds) => (
            <option key={seconds} value={seconds}>
              {duration(seconds)} a throw
            </option>
          ))}
          <option value="daily">Daily, at a set time</option>
        </Select>
        {clock === 'daily' && (
          <Field name="dailyAt" label="Due at, league time" type="time" defaultValue="21:00" required />
        )}
        {twoPlayers && <Length game={game} />}
        {game === 'WORD_RPS' && !sentences && (
          <Select name="defence" label="After a challenge">
            <option value="ANSWER">The player names a word</option>
            <option value="AUTOMATIC">The dictionary rules</option>
          </Select>
        )}
        {!twoPlayers && <Field name="title" label="Name (optional)" />}
      </div>
      <div>
        {withBot ? (
          <p className="small soft">A match with a house bot is not rated.</p>
        ) : (
          <Checkbox name="rated" label="Rated" defaultChecked />
        )}
        {game === 'WORD_RPS' && (
          <Checkbox
            name="sentences"
            label="Sentences"
            hint="Your whole text must be the start of a sentence."
            checked={sentences}
            onChange={(event) => setSentences(event.target.checked)}
          />
        )}
        {!twoPlayers && clock !== '' && (
          <Checkbox
            name="fullTime"
            label="Rounds run their full time"
            hint="Even once everyone has thrown, to leave room for second thoughts."
          />
        )}
        {!twoPlayers && <PublishTeamsField />}
        {children}
      </div>
    </>
  );
}
