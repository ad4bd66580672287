import { randomInt } from 'node:crypto';
import { fitTo, type Stage } from '@throwdown/competition';
import type { Unit } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { type GameId, ok, refuse, type Result } from '@throwdown/kernel';
import { findCurrentPlayers } from '@throwdown/leagues';
import { ratingsOf } from '@throwdown/ratings';
import { act, loadSeasonStages, seasonCommand, startDrafts } from '@throwdown/seasons';
import { DRAWN, fieldOf, isCheckingIn, NO_SIGN_UP, type SignUp, signUpStream } from './sign-up';
import { decideSignUp, hasStarted, openingStages } from './sign-up-commands';

function byLot(playerIds: readonly string[]): string[] {
  const tickets = playerIds.map((playerId) => ({ playerId, ticket: randomInt(2 ** 47) }));
  return tickets.sort((a, b) => a.ticket - b.ticket).map(({ playerId }) => playerId);
}

/** Those with no rating come last. A lot orders whoever is level, so signing up early earns no seed. */
async function byRating(unit: Unit, game: GameId, playerIds: readonly string[]): Promise<string[]> {
  const ratings = await ratingsOf(unit, game, playerIds);
  const valueOf = (id: string): number => ratings.get(id) ?? -Number.MAX_VALUE;
  return byLot(playerIds).sort((a, b) => valueOf(b) - valueOf(a));
}

/** Someone who was named and has not come is passed over, since the list can change while an organizer orders it. */
function readHandSeeds(
  { entries }: SignUp,
  { seeding, playerIds }: Schema.SignUpDrawInput,
): Result<readonly string[]> {
  const named = playerIds ?? [];
  if ((seeding === 'HAND') !== named.length > 0)
    return refuse(
      'INVALID_INPUT',
      'Name the top seeds if the seeding is by hand, and only then.',
      'playerIds',
    );
  if (new Set(named).size < named.length)
    return refuse('DUPLICATE_PLAYER', 'A player is listed more than once.', 'playerIds');
  return named.every((id) => entries.has(id))
    ? ok(named)
    : refuse('NOT_SIGNED_UP', 'One of those players is not on the list.', 'playerIds');
}

/** The top seeds fill the first division, and so on down. Earlier ones take any who are left over. */
function shareOf(seeds: readonly string[], division: number, divisions: number): string[] {
  const edge = (index: number): number =>
    index * Math.floor(seeds.length / divisions) + Math.min(index, seeds.length % divisions);
  return seeds.slice(edge(division), edge(division + 1));
}

async function findField(unit: Unit, signUp: SignUp): Promise<string[]> {
  const field = fieldOf(signUp, unit.now);
  // The reactor may not have heard yet of someone who has just been removed or merged.
  const players = await findCurrentPlayers(unit, field);
  return [
    ...new Set(players.flatMap((player) => (player && !player.erased && !player.removedAt ? player.id : []))),
  ];
}

export const DrawSignUp = seasonCommand(async (unit, input: Schema.SignUpDrawInput, _, { accountId }) => {
  const { seasonId } = input;
  const [signUp, stages] = [await unit.load(signUpStream, seasonId), await loadSeasonStages(unit, seasonId)];
  if (!signUp) return NO_SIGN_UP;
  if (signUp.draw || hasStarted(stages)) return DRAWN;
  const opening = openingStages(stages);
  const [first] = opening;
  if (!first) return refuse('NO_STAGE', 'There is no stage to draw into. Add one first.');
  const divisions = opening.filter(({ id }) => input.divisionIds?.includes(id));
  if (divisions.length !== (input.divisionIds?.length ?? 0))
    return refuse(
      'INVALID_SET_UP',
      'A division is a stage of this season that no other fills, named once.',
      'divisionIds',
    );

  const field = await findField(unit, signUp);
  const least = 2 * Math.max(1, divisions.length);
  if (field.length < least) {
    const done = isCheckingIn(signUp, unit.now) ? 'checked in' : 'signed up';
    return refuse(
      'TOO_FEW_ENTRANTS',
      `It takes ${least} players, and ${field.length} ${field.length === 1 ? 'has' : 'have'} ${done}.`,
    );
  }
  const named = readHandSeeds(signUp, input);
  if (!named.ok) return named;
  const seeding = input.seeding ?? 'RATING';
  const present = new Set(field);
  const top = named.value.filter((id) => present.has(id));
  const lot = seeding === 'LOT' ? byLot(field) : null;
  const seedsFor = async ({ setUp }: Stage): Promise<string[]> =>
    lot ?? [...new Set([...top, ...(await byRating(unit, setUp.game, field))])];

  const lead = divisions[0] ?? first;
  const playerIds = await seedsFor(lead);
  for (const stage of opening) {
    const division = divisions.indexOf(stage);
    const own =
      division >= 0
        ? shareOf(playerIds, division, divisions.length)
        : stage === lead
          ? playerIds
          : await seedsFor(stage);
    const entered = await act(unit, stage.id, {
      type: 'Configure',
      setUp: fitTo(stage.setUp, own.length),
      playerIds: own,
    });
    if (!entered.ok) return entered;
  }
  const drawn = await decideSignUp(unit, seasonId, { type: 'Draw', seeding, playerIds }, accountId);
  return drawn.ok && input.start !== false ? startDrafts(unit, seasonId) : drawn;
});
