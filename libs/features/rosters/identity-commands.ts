import { ok, refuse } from '@throwdown/kernel';
import {
  beforeMerge,
  erasePlayer,
  findPlayers,
  formerIdsOf,
  mergePlayers,
  ofPlayer,
  organizersOf,
  whenErased,
  withPlayer,
} from '@throwdown/leagues';
import { command } from '@throwdown/runtime';

export interface PlayerPair {
  readonly playerId: string;
  readonly duplicateId: string;
}

export const MergePlayers = command(
  'ORGANIZER',
  ofPlayer,
  (platform, { playerId, duplicateId }: PlayerPair, caller) =>
    withPlayer(platform, playerId, caller, async (unit, player) => {
      const [duplicate] = await findPlayers(unit, [duplicateId]);
      if (duplicate?.leagueId !== unit.leagueId || duplicate.erased || duplicate.mergedInto !== null) {
        return refuse('NOT_FOUND', 'The league has no such player.', 'duplicateId');
      }
      if (duplicateId === playerId)
        return refuse('SAME_PLAYER', 'Choose two different players.', 'duplicateId');
      const notAPerson = [player, duplicate].find(({ kind }) => kind !== 'PERSON');
      if (notAPerson) return refuse('NOT_A_PERSON', `${notAPerson.name} is not a person.`);
      for (const checkMerge of beforeMerge.listeners(platform)) {
        const objection = await checkMerge(unit, player, duplicate);
        if (objection) return objection;
      }
      await mergePlayers(unit, player, duplicate, caller.accountId);
      return ok({ playerId });
    }),
);

export const ErasePlayer = command(
  'OWNER',
  ofPlayer,
  (platform, { playerId }: { playerId: string }, caller) =>
    withPlayer(platform, playerId, caller, async (unit, player) => {
      if ((await organizersOf(unit, [unit.leagueId])).some((organizer) => organizer.playerId === playerId)) {
        return refuse(
          'STILL_ORGANIZER',
          `${player.name} must step down first: organizers are listed by name.`,
        );
      }
      const [formerIds = []] = await formerIdsOf(unit, [playerId]);
      const selves = [player, ...(await findPlayers(unit, formerIds)).filter((self) => self !== null)];
      // "Sam Reed (2)" is plain Sam Reed in what people type.
      const names = selves.flatMap(({ name }) => [name, name.replace(/ \(\d+\)$/, '')]);
      const person = { playerIds: selves.map(({ id }) => id), names: [...new Set(names)] };
      for (const forget of whenErased.listeners(platform)) await forget(unit, person);
      await erasePlayer(unit, playerId);
      return ok({ playerId });
    }),
);
