import { insertRows } from '@throwdown/database';
import type { Schema } from '@throwdown/graphql';
import { ok, refuse, type Result } from '@throwdown/kernel';
import { currentRound } from '@throwdown/referee';
import { command } from '@throwdown/runtime';
import { inTeam, memberIds, ofTeam, seatsStillIn, type TeamAct } from '../acting';
import type { Word } from './conduct';

export async function addWords(
  { unit, match, team, actor }: TeamAct,
  kind: Word['kind'],
  words: readonly Pick<Word, 'memberId' | 'choice'>[],
): Promise<void> {
  const common = { teamId: team.id, round: currentRound(match), kind, authorId: actor.seatId };
  await unit.query(
    insertRows(
      'team_words',
      words.map((word) => ({ ...common, ...word })),
    ),
  );
}

function readChoice({ match }: TeamAct, { round, choice }: Schema.TeamPledgeInput): Result<string | null> {
  const open = currentRound(match);
  if (round !== open) return refuse('WRONG_ROUND', `Round ${open} is open, not round ${round}.`, 'round');
  return choice == null ? ok(null) : match.game.readThrow(choice);
}

export const CallThrow = command('PLAYER', ofTeam, (platform, input: Schema.TeamCallInput, caller) =>
  inTeam(platform, input.teamId, caller, 'WHIP', async (act) => {
    const choice = readChoice(act, input);
    if (!choice.ok) return choice;
    if (input.playerIds == null) return addWords(act, 'CALL', [{ memberId: null, choice: choice.value }]);

    const seats = await seatsStillIn(act, input.playerIds, 'playerIds');
    if (!seats.ok) return seats;
    const members = new Set(memberIds(act));
    if (seats.value.length === 0 || !seats.value.every((seatId) => members.has(seatId))) {
      return refuse(
        'NOT_A_MEMBER',
        'Name members of this team, or leave playerIds out to call for all.',
        'playerIds',
      );
    }
    return addWords(
      act,
      'CALL',
      [...new Set(seats.value)].map((memberId) => ({ memberId, choice: choice.value })),
    );
  }),
);

export const PledgeThrow = command('PLAYER', ofTeam, (platform, input: Schema.TeamPledgeInput, caller) =>
  inTeam(platform, input.teamId, caller, 'MEMBER', async (act) => {
    const choice = readChoice(act, input);
    return choice.ok
      ? addWords(act, 'PLEDGE', [{ memberId: act.actor.seatId, choice: choice.value }])
      : choice;
  }),
);
