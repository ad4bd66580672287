import type { Schema } from '@throwdown/graphql';
import { DAY, ok, refuse, type Refused, type Result } from '@throwdown/kernel';
import { findCurrentPlayers } from '@throwdown/leagues';
import { ofMatch } from '@throwdown/matches';
import { command, readLine } from '@throwdown/runtime';
import {
  type Act,
  asSeated,
  checkStillIn,
  enterTeam,
  memberIds,
  seatsStillIn,
  talkTopics,
  wake,
} from '../acting';
import { LIMITS } from '../limits';
import { findRosters } from '../teams/teams';
import { addMessage, type Message } from './messages';

type Address = Partial<Pick<Message, 'teamId' | 'recipientId' | 'recipientAccountId'>>;

/** Those who are out know secrets and have nothing to lose, so they get the floor back only once the game is over. */
export function checkFloor(act: Pick<Act, 'match' | 'actor'>, now: number): Refused | null {
  const { endedAt } = act.match;
  if (endedAt === null) return checkStillIn(act);
  if (now < endedAt + LIMITS.floorDaysAfterEnd * DAY) return null;
  return refuse('MATCH_FINISHED', `The floor closes ${LIMITS.floorDaysAfterEnd} days after a game ends.`);
}

function toFloor(act: Act): Result<Address> {
  act.unit.signal(talkTopics.floor(act.matchId));
  return checkFloor(act, act.unit.now) ?? ok({});
}

async function toTeam(act: Act, teamId: string): Promise<Result<Address>> {
  const [team] = await findRosters(act.unit, [teamId]);
  const entered = enterTeam(act, team, 'MEMBER');
  if (!entered.ok) return entered;
  wake(act, memberIds(entered.value));
  return ok({ teamId });
}

async function toPlayer(act: Act, playerId: string): Promise<Result<Address>> {
  const seats = checkStillIn(act) ?? (await seatsStillIn(act, [playerId], 'recipientId'));
  if (!seats.ok) return seats;
  const [recipientId = playerId] = seats.value;
  if (recipientId === act.actor.seatId) return refuse('SAME_PLAYER', 'Choose another player.', 'recipientId');
  const [recipient] = await findCurrentPlayers(act.unit, [recipientId]);
  if (!recipient?.accountId) {
    return refuse(
      'NO_ACCOUNT',
      `${recipient?.name} has no account, and so could not read it.`,
      'recipientId',
    );
  }
  wake(act, [act.actor.seatId, recipientId]);
  return ok({ recipientId, recipientAccountId: recipient.accountId });
}

async function addressOf(
  act: Act,
  { teamId, recipientId }: Schema.MessageSendInput,
): Promise<Result<Address>> {
  if (teamId == null) return recipientId == null ? toFloor(act) : toPlayer(act, recipientId);
  if (recipientId == null) return toTeam(act, teamId);
  return refuse('AMBIGUOUS_RECIPIENT', 'Give a teamId or a recipientId, not both.', 'recipientId');
}

export const SendMessage = command('PLAYER', ofMatch, (platform, input: Schema.MessageSendInput, caller) =>
  asSeated(platform, input.matchId, caller, 'messages', async (act) => {
    const address = await addressOf(act, input);
    if (!address.ok) return address;
    const text = readLine(input.text, 'text', LIMITS.messageLength);
    if (!text.ok) return text;
    const messageId = await addMessage(act, { kind: 'SAID', text: text.value, ...address.value });
    return ok({ messageId, talkId: act.matchId });
  }),
);
