import { useOptimisticValue } from '@/api/use-optimistic-value';
import type { ReactNode } from 'react';
import { useMutation } from '@/api/use-mutation';
import { TeamCallMutation, TeamPledgeMutation, type TeamRoundFragment } from '@/generated/graphql';
import { ErrorList } from '@/ui/forms/form';
import { HAND_NAMES, HandIcon, handOf, HANDS } from '@/ui/hand';
import { Table } from '@/ui/table';
import { byName, Choice } from './conduct';
import { useRoom } from './room';

interface PickProps {
  label: string;
  /** Begins each button's name, so that none sounds like a throw. */
  verb: string;
  chosen: string | null;
  onPick(choice: string | null): void;
}

/** Taking it back has a button of its own, so that a second tap changes nothing. */
function HandPick({ label, verb, chosen, onPick }: PickProps): ReactNode {
  return (
    <div className="hand-pick" role="group" aria-label={label}>
      <span className="small" aria-hidden>
        {label}
      </span>
      <button
        type="button"
        className="take-back"
        aria-label={`Take back the ${verb.toLowerCase()}`}
        disabled={chosen === null}
        onClick={() => onPick(null)}
      >
        Take back
      </button>
      {HANDS.map((hand) => (
        <button
          key={hand}
          type="button"
          data-hand={hand}
          aria-label={`${verb} ${HAND_NAMES[hand]}`}
          aria-pressed={chosen === hand}
          onClick={() => chosen === hand || onPick(hand)}
        >
          <HandIcon hand={hand} /> {HAND_NAMES[hand]}
        </button>
      ))}
    </div>
  );
}

interface OrdersProps {
  teamId: string;
  round: TeamRoundFragment;
  isWhip: boolean;
  memberIds: ReadonlySet<string>;
}

/** The open round of a team: the whip's calls and the members' pledges. */
export function Orders({ teamId, round, isWhip, memberIds }: OrdersProps): ReactNode {
  const { viewerId } = useRoom();
  const calling = useMutation(TeamCallMutation);
  const pledging = useMutation(TeamPledgeMutation);
  const rows = round.conduct.nodes.toSorted((a, b) => byName(a, b, viewerId));
  const own = rows.find(({ player }) => player.id === viewerId);
  const word = { teamId, round: round.number };
  // Once someone has joined, or has a call of their own, the same button calls it again for everyone.
  const allCalled = rows.every((row) => !memberIds.has(row.player.id) || row.call === round.call);
  const [teamCall, tapCall] = useOptimisticValue(allCalled ? round.call : null);
  const [ownPledge, tapPledge] = useOptimisticValue(own?.pledge ?? null);

  return (
    <div className="stack-s">
      <h3>Round {round.number}</h3>
      {isWhip ? (
        <HandPick
          label="Call for the team"
          verb="Call"
          chosen={teamCall}
          onPick={(choice) => tapCall(choice, () => calling.run({ ...word, choice }))}
        />
      ) : (
        <p role="status">
          {own?.call ? (
            <>
              The whip calls on you to throw{' '}
              <strong>
                <HandIcon hand={handOf(own.call)} /> {own.call.toLowerCase()}
              </strong>
              .
            </>
          ) : (
            <span className="soft">
              The whip has called nothing for you yet.
              {round.call && ` The team’s call was ${round.call.toLowerCase()}.`}
            </span>
          )}
        </p>
      )}
      <HandPick
        label="Your pledge"
        verb="Pledge"
        chosen={ownPledge}
        onPick={(choice) => tapPledge(choice, () => pledging.run({ ...word, choice }))}
      />
      <ErrorList errors={[...calling.errors, ...pledging.errors]} />
      <p className="small soft">A pledge is not a throw, and binds nobody. Throw on the board above.</p>
      <Table label={`Calls and pledges for round ${round.number}`} columns={['Member', 'Call', 'Pledge']}>
        {rows.map(({ player, call: called, pledge, earlierCalls, earlierPledges }) => (
          <tr key={player.id} aria-current={player.id === viewerId || undefined}>
            <th scope="row">
              <bdi>{player.name}</bdi>
            </th>
            <td>
              {isWhip && memberIds.has(player.id) ? (
                <select
                  className="input"
                  aria-label={`Call for ${player.name}`}
                  value={called ?? ''}
                  onChange={(event) =>
                    void calling.run({ ...word, choice: event.target.value || null, playerIds: [player.id] })
                  }
                >
                  <option value="">None</option>
                  {HANDS.map((hand) => (
                    <option key={hand} value={hand}>
                      {HAND_NAMES[hand]}
                    </option>
                  ))}
                </select>
              ) : (
                <Choice choice={called} earlier={earlierCalls} />
              )}
            </td>
            <td>
              <Choice choice={player.id === viewerId ? ownPledge : pledge} earlier={earlierPledges} />
            </td>
          </tr>
        ))}
      </Table>
    </div>
  );
}
