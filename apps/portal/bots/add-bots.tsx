'use client';

import { useState, type ReactNode } from 'react';
import { useMutation } from '@/api/use-mutation';
import { BotsAddMutation, type BotLevel, type PlayerNameFragment } from '@/generated/graphql';
import { Field, Select } from '@/ui/forms/fields';
import { ErrorList } from '@/ui/forms/form';
import { LEVEL_NAMES, LEVELS } from './levels';

interface AddBotsProps {
  leagueId: string;
  onAdded(bots: PlayerNameFragment[]): void;
}

/** Adds house bots to the league from inside a form that is picking players. */
export function AddBots({ leagueId, onAdded }: AddBotsProps): ReactNode {
  const [count, setCount] = useState('1');
  const [level, setLevel] = useState<BotLevel>('EXPERT');
  const { run, pending, errors } = useMutation(BotsAddMutation);

  async function add(): Promise<void> {
    const added = pending ? null : await run({ leagueId, count: Math.trunc(Number(count)), level });
    if (added?.players) onAdded(added.players);
  }

  return (
    <details className="add-bots">
      <summary>Short of players? Add bots</summary>
      <div className="stack-s">
        <div className="row">
          <Field
            name="botCount"
            label="How many"
            type="number"
            value={count}
            onChange={(event) => setCount(event.target.value)}
            onKeyDown={(event) => {
              if (event.key !== 'Enter') return;
              // It would submit the form around this one.
              event.preventDefault();
              void add();
            }}
          />
          <Select
            name="botLevel"
            label="Level"
            value={level}
            onChange={(event) => setLevel(event.target.value as BotLevel)}
          >
            {LEVELS.map((each) => (
              <option key={each} value={each}>
                {LEVEL_NAMES[each]}
              </option>
            ))}
          </Select>
          <button type="button" className="button" aria-disabled={pending} onClick={() => void add()}>
            Add and pick
          </button>
        </div>
        <ErrorList errors={errors} />
        <p className="small soft">
          They stay in the league for later matches. A match with a bot in it is unrated.
        </p>
      </div>
    </details>
  );
}
