import { type Stage, formatOf } from '@throwdown/competition';
import { tablesTopic } from '@throwdown/consumers';
import type { Unit } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { ok, refuse, type Result } from '@throwdown/kernel';
import { checkPlayers } from '@throwdown/leagues';
import { type Actor, command, type LeagueFinder, type WritingCommand } from '@throwdown/runtime';
import { loadSeasonStages, ofSeason, seasonCommand, type SeasonId } from '@throwdown/seasons';
import { DRAWN, NO_SIGN_UP, type SignUpAction, signUpStream } from './sign-up';

/** Signalled when a player's own entry, or their turn on the waiting list, may have changed. */
export const entryTopic = (seasonId: string, playerId: string): string => `entry/${seasonId}:${playerId}`;
/** Signalled for what concerns everyone: the terms, the draw and its undoing. */
export const termsTopic = (seasonId: string): string => `sign-up-terms/${seasonId}`;

export async function decideSignUp(
  unit: Unit,
  seasonId: string,
  action: SignUpAction,
  byAccountId: string | null,
): Promise<Result<SeasonId>> {
  const decided = await unit.decide(signUpStream, seasonId, {
    ...action,
    seasonId,
    byAccountId,
    now: unit.now,
  });
  if (!decided.ok) return decided;
  const { state, events } = decided.value;
  for (const { data } of events) if ('playerId' in data) unit.signal(entryTopic(seasonId, data.playerId));
  if (action.type === 'SetTerms' || action.type === 'Draw' || action.type === 'UndoDraw') {
    unit.signal(termsTopic(seasonId));
    unit.signal(tablesTopic(unit.leagueId));
  } else if (events.some(({ type }) => type === 'SignUpLeft')) {
    for (const { playerId, waiting } of state?.entries.values() ?? [])
      if (waiting) unit.signal(entryTopic(seasonId, playerId));
  }
  return ok({ seasonId });
}

export function hasStarted(stages: readonly Stage[]): boolean {
  return stages.some(({ status }) => status !== 'DRAFT');
}

/** The stages that a draw fills: all but those that wait for qualifiers. */
export function openingStages(stages: readonly Stage[]): Stage[] {
  return stages.filter(({ setUp }) => !setUp.qualification);
}

/** A term that is left out stays as it is. */
export async function setTerms(
  unit: Unit,
  seasonId: string,
  input: Schema.SignUpTermsInput,
  byAccountId: string | null,
): Promise<Result<SeasonId>> {
  const stages = await loadSeasonStages(unit, seasonId);
  if (hasStarted(stages))
    return refuse('SEASON_STARTED', 'Play has started, so it is too late for a sign-up.');
  const opening = openingStages(stages);
  if (opening.length === 0) return refuse('NO_STAGE', 'Add a stage first, for people to sign up to.');
  const old = await unit.load(signUpStream, seasonId);
  const term = (name: Exclude<keyof Schema.SignUpTermsInput, 'checkInNow'>): number | null =>
    (input[name] === undefined ? old?.[name] : input[name]) ?? null;

  // Stages that share the field as divisions take more between them than any one does.
  const most = opening.reduce((sum, stage) => sum + formatOf(stage).maxEntrants, 0);
  const cap = term('cap');
  if (cap !== null && cap > most)
    return refuse(
      'TOO_MANY_ENTRANTS',
      `This format takes at most ${most.toLocaleString('en')} players.`,
      'cap',
    );
  if (!old && (input.closesAt ?? Infinity) <= unit.now)
    return refuse('INVALID_TIME', 'That closing time has passed.', 'closesAt');
  const times = {
    opensAt: term('opensAt'),
    closesAt: term('closesAt'),
    checkInOpensAt: term('checkInOpensAt'),
  };
  if (input.checkInNow) times.checkInOpensAt = Math.min(unit.now, times.checkInOpensAt ?? Infinity);
  return decideSignUp(
    unit,
    seasonId,
    { type: 'SetTerms', terms: { ...times, cap, places: cap ?? most } },
    byAccountId,
  );
}

export const UpdateSignUp = seasonCommand(
  (unit, { seasonId, terms }: Schema.SignUpUpdateInput, _, { accountId }) =>
    setTerms(unit, seasonId, terms ?? {}, accountId),
);

const ofEntry: LeagueFinder<Schema.SignUpEntryInput> = {
  missing: NO_SIGN_UP,
  async find(platform, input) {
    const leagueId = await ofSeason.find(platform, input);
    return typeof leagueId === 'string' ? { leagueId, ownerId: input.playerId } : null;
  },
};

function entryCommand<Input extends Schema.SignUpEntryInput>(
  actionOf: (input: Input, caller: Actor) => SignUpAction,
): WritingCommand<Input, SeasonId> {
  return command('OWNER', ofEntry, ({ log }, input: Input, caller) =>
    log.append(caller.leagueId, caller, async (unit) => {
      const { seasonId, playerId } = input;
      const stages = await loadSeasonStages(unit, seasonId);
      if (stages.length === 0) return NO_SIGN_UP;
      if (hasStarted(stages)) return DRAWN;
      const stranger = await checkPlayers(unit, unit.leagueId, [playerId], 'playerId');
      return stranger ?? decideSignUp(unit, seasonId, actionOf(input, caller), caller.accountId);
    }),
  );
}

export const JoinSignUp = entryCommand(({ playerId }: Schema.SignUpEntryInput, { isOrganizer }) => ({
  type: 'Join',
  playerId,
  byOrganizer: isOrganizer,
}));

export const LeaveSignUp = entryCommand(({ playerId }: Schema.SignUpEntryInput) => ({
  type: 'Leave',
  playerId,
}));

export const CheckIn = entryCommand(({ playerId, checkedIn }: Schema.SignUpCheckInInput) => ({
  type: 'CheckIn',
  playerId,
  checkedIn: checkedIn ?? true,
}));
