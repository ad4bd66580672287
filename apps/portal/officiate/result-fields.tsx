'use client';

import { useState, type ReactNode } from 'react';
import type { MatchEnding, MatchSummaryFragment, ScoreInput } from '@/generated/graphql';
import { Field, Fieldset, Select } from '@/ui/forms/fields';
import type { Values } from '@/ui/forms/form';

const WAYS: { ending: MatchEnding; label: string; namesWinner?: boolean }[] = [
  { ending: 'PLAYED_OUT', label: 'On points' },
  { ending: 'CHALLENGE', label: 'On a challenge', namesWinner: true },
  { ending: 'CONCESSION', label: 'By concession', namesWinner: true },
  { ending: 'FORFEIT', label: 'By forfeit', namesWinner: true },
  { ending: 'DOUBLE_FORFEIT', label: 'Both forfeit' },
];

/** What ResultFields was set to. */
export function resultOf(
  values: Values,
  match: MatchSummaryFragment,
): { matchId: string; scores: ScoreInput[]; ending: MatchEnding; winnerId?: string } {
  return {
    matchId: match.id,
    scores: match.seats.nodes.map(({ player }) => ({
      playerId: player.id,
      points: values.number(player.id) ?? 0,
    })),
    ending: values.text('ending') as MatchEnding,
    winnerId: values.optional('winnerId'),
  };
}

/** The result of a two-player match. It starts at the match's own. */
export function ResultFields({ match }: { match: MatchSummaryFragment }): ReactNode {
  const ways = WAYS.filter(({ ending }) => ending !== 'CHALLENGE' || match.game === 'WORD_RPS');
  const [way, setWay] = useState(ways.find(({ ending }) => ending === match.ending));
  const seats = match.seats.nodes;
  return (
    <>
      <Fieldset name="scores" label="Points">
        <div className="options">
          {seats.map(({ player, points }) => (
            <Field
              key={player.id}
              name={player.id}
              label={<bdi>{player.name}</bdi>}
              type="number"
              inputMode="numeric"
              min={0}
              defaultValue={points ?? 0}
              required
            />
          ))}
        </div>
      </Fieldset>
      <div className="options">
        <Select
          name="ending"
          label="How it ended"
          defaultValue={way?.ending}
          onChange={({ target }) => setWay(ways.find(({ ending }) => ending === target.value))}
        >
          {ways.map(({ ending, label }) => (
            <option key={ending} value={ending}>
              {label}
            </option>
          ))}
        </Select>
        {way?.namesWinner && (
          <Select name="winnerId" label="Winner" defaultValue={match.winner?.id}>
            {seats.map(({ player }) => (
              <option key={player.id} value={player.id}>
                {player.name}
              </option>
            ))}
          </Select>
        )}
      </div>
    </>
  );
}
