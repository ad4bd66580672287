import { insertRows } from '@throwdown/database';
import type { Schema } from '@throwdown/graphql';
import { ok, refuse, type Result } from '@throwdown/kernel';
import { currentRound } from '@throwdown/referee';
import { memberIds, seatsStillIn, type TeamAct, teamCommand } from '../acting';
import type { Word } from './conduct';

export async function addWords(
  { unit, match, team, actor }: TeamAct,
  kind: Word['kind'],
  words: readonly Pick<Word, 'memberId' | 'choice'>[],
): Promise<void> {
  const common = { teamId: team.id, round: currentRound(match), kind, authorId: actor.seatId };
  const rows = words.map((word) => ({ ...common, ...word }));
  await unit.query(insertRows('team_words', rows));
}

function readChoice({ match }: TeamAct, { round, choice }: Schema.TeamPledgeInput): Result<string | null> {
  const open = currentRound(match);
  if (round !== open) return refuse('WRONG_ROUND', `Round ${open} is open, not round ${round}.`, 'round');
  return choice == null ? ok(null) : match.game.readThrow(choice);
}

export const CallThrow = teamCommand('WHIP', async (act, input: Schema.TeamCallInput) => {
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
  const calls = [...new Set(seats.value)].map((memberId) => ({ memberId, choice: choice.value }));
  return addWords(act, 'CALL', calls);
});

export const PledgeThrow = teamCommand('MEMBER', async (act, input: Schema.TeamPledgeInput) => {
  const choice = readChoice(act, input);
  return choice.ok ? addWords(act, 'PLEDGE', [{ memberId: act.actor.seatId, choice: choice.value }]) : choice;
});
