'use client';

import { useState, type ReactNode } from 'react';
import { RoundEnterMutation, type PlayerNameFragment } from '@/generated/graphql';
import { Field } from '@/ui/forms/fields';
import { Form } from '@/ui/forms/form';
import { HAND_NAMES, HandIcon, HANDS } from '@/ui/hand';

const NO_THROW = 'NT';
const WORD_ENTRIES = { Space: '_', Challenges: 'challenge', Concedes: 'concede', 'No throw': NO_THROW };

interface LineProps {
  player: PlayerNameFragment;
  entry: string;
  onChange(entry: string): void;
}

function HandLine({ player, entry, onChange }: LineProps): ReactNode {
  const radio = (value: string, label: string): ReactNode => (
    <input
      type="radio"
      name={player.id}
      aria-label={label}
      checked={entry === value}
      onChange={() => onChange(value)}
      required
    />
  );
  return (
    <div className="score-line" role="radiogroup" aria-label={player.name}>
      <bdi>{player.name}</bdi>
      {HANDS.map((hand) => (
        <label key={hand} data-hand={hand}>
          {radio(hand, HAND_NAMES[hand])}
          <HandIcon hand={hand} />
        </label>
      ))}
      <label title="No throw">{radio(NO_THROW, 'No throw')}NT</label>
    </div>
  );
}

function LetterLine({ player, entry, onChange }: LineProps): ReactNode {
  return (
    <div className="stack-s letter-line" role="group" aria-label={player.name}>
      <Field
        name={player.id}
        label={<bdi>{player.name}</bdi>}
        value={entry}
        onChange={({ target }) => onChange(target.value)}
        autoCapitalize="characters"
        autoComplete="off"
        spellCheck={false}
      />
      <div className="row">
        {Object.entries(WORD_ENTRIES).map(([label, value]) => (
          <button key={label} type="button" className="button quiet small" onClick={() => onChange(value)}>
            {label}
          </button>
        ))}
      </div>
    </div>
  );
}

interface SheetProps {
  matchId: string;
  round: number;
  /** Whether throws are letters, rather than hands. */
  letters: boolean;
  players: PlayerNameFragment[];
  submit?: string;
}

export function ScoreSheet({ matchId, round, letters, players, submit }: SheetProps): ReactNode {
  const [entries, setEntries] = useState<Record<string, string>>({});
  const missing = players.filter(({ id }) => !entries[id]);
  const Line = letters ? LetterLine : HandLine;
  const fillIn = (entry: string): void =>
    setEntries({ ...entries, ...Object.fromEntries(missing.map(({ id }) => [id, entry])) });
  return (
    <Form
      mutation={RoundEnterMutation}
      submit={submit ?? `Enter round ${round}`}
      input={() => ({
        matchId,
        round,
        entries: players.map(({ id }) => ({ playerId: id, entry: entries[id] ?? '' })),
      })}
      actions={
        !letters && (
          <span className="small soft">
            {players.length - missing.length} of {players.length} marked
          </span>
        )
      }
    >
      <div className={letters ? 'stack' : undefined}>
        {players.map((player) => (
          <Line
            key={player.id}
            player={player}
            entry={entries[player.id] ?? ''}
            onChange={(entry) => setEntries({ ...entries, [player.id]: entry })}
          />
        ))}
        {!letters && players.length > 2 && (
          <div className="score-line">
            <span className="soft">All the rest</span>
            {HANDS.map((hand) => (
              <button
                key={hand}
                type="button"
                data-hand={hand}
                aria-label={`All the rest threw ${HAND_NAMES[hand]}`}
                onClick={() => fillIn(hand)}
              >
                <HandIcon hand={hand} />
              </button>
            ))}
            <button
              type="button"
              aria-label="NT: all the rest did not throw"
              onClick={() => fillIn(NO_THROW)}
            >
              NT
            </button>
          </div>
        )}
      </div>
      {letters && (
        <p className="small soft">
          A letter each. After a challenge, the other player’s entry is the word they name.
        </p>
      )}
    </Form>
  );
}

/** After the last round of Word RPS, the loser may still challenge. They seldom do. */
export function LastCall(turn: Omit<SheetProps, 'letters'>): ReactNode {
  const { matchId, round, players } = turn;
  const entries = players.map(({ id }) => ({ playerId: id, entry: NO_THROW }));
  return (
    <>
      <Form
        mutation={RoundEnterMutation}
        submit="Finish the match"
        input={() => ({ matchId, round, entries })}
      >
        <p>The last round has been played. The score stands unless there is a challenge.</p>
      </Form>
      <details>
        <summary>There is a challenge</summary>
        <div className="stack">
          <p className="small soft">Mark who challenges, and type the word that the other names.</p>
          <ScoreSheet {...turn} letters submit="Enter the challenge" />
        </div>
      </details>
    </>
  );
}
