import type { ReactNode } from 'react';
import type { MatchFragment, RowFragment, ThrowFixInput } from '@/generated/graphql';
import { Fieldset } from '@/ui/forms/fields';
import type { Values } from '@/ui/forms/form';
import { HANDS } from '@/ui/hand';
import { Table } from '@/ui/table';

/** Room for a challenge after the last round, and for a game that a fix makes longer. */
const SPARE_ROUNDS = 2;

/** A seat's row as a record has it, from round 1. */
function cellsOf(match: MatchFragment, { choices, player, conceded, eliminatedIn }: RowFragment): string[] {
  const cells = choices.map((choice, index) => {
    if (choice === null) return conceded && eliminatedIn === index + 1 ? 'concede' : 'NT';
    return HANDS.some((hand) => hand === choice) ? choice.charAt(0) : choice;
  });
  const { challenge, closedRoundCount } = match;
  if (challenge) cells.push(challenge.challenger.id === player.id ? 'challenge' : (challenge.answer ?? ''));
  else if (conceded && eliminatedIn === null) cells.push('concede');
  return Array.from({ length: closedRoundCount + SPARE_ROUNDS }, (_, index) => cells[index] ?? '');
}

/** The cells of a RecordGrid that were changed. */
export function fixesOf(values: Values, match: MatchFragment): ThrowFixInput[] {
  return match.grid.nodes.flatMap((seat) => {
    const typed = values.all(seat.player.id);
    return cellsOf(match, seat).flatMap((cell, index) => {
      const entry = typed[index]?.trim() ?? cell;
      return entry.toUpperCase() === cell.toUpperCase()
        ? []
        : { playerId: seat.player.id, round: index + 1, entry: entry || null };
    });
  });
}

export function RecordGrid({ match }: { match: MatchFragment }): ReactNode {
  const entries =
    match.game === 'WORD_RPS' ? 'A letter, _ for a space, challenge or the word named' : 'R, P or S';
  return (
    <Fieldset
      name="fixes"
      label="The record"
      hint={`${entries}; NT for no throw; or concede. The whole match is refereed again, so add or empty any later cells that your fix calls for.`}
    >
      <Table
        label="Throws by round"
        columns={[
          'Player',
          ...Array.from({ length: match.closedRoundCount + SPARE_ROUNDS }, (_, index) => ({
            label: index + 1,
            className: 'cross',
          })),
        ]}
      >
        {match.grid.nodes.map((seat) => (
          <tr key={seat.player.id}>
            <th scope="row">
              <bdi>{seat.player.name}</bdi>
            </th>
            {cellsOf(match, seat).map((cell, index) => (
              <td key={`${index} ${cell}`} className="cell">
                <input
                  className="input"
                  name={seat.player.id}
                  aria-label={`${seat.player.name}, round ${index + 1}`}
                  defaultValue={cell}
                  autoComplete="off"
                  spellCheck={false}
                />
              </td>
            ))}
          </tr>
        ))}
      </Table>
    </Fieldset>
  );
}
