import { cpSync } from 'node:fs';
import { SYSTEM } from '@throwdown/access';
import { loadDictionary } from '@throwdown/dictionary';
import { newId } from '@throwdown/event-log';
import { HOUR, ok, unwrap } from '@throwdown/kernel';
import { addRefereedMatch, matchesInPlay } from '@throwdown/matches';
import { pick, type Random, seededRandom, shuffled } from '@throwdown/random';
import { refereeGrid } from '@throwdown/referee';
import type { Platform } from '@throwdown/runtime';
import { CreateSeason, CreateStage, StartSeason } from '@throwdown/seasons';
import { Club } from './club';
import type { Lab } from './lab';
import { playOut } from './play';

/** So few that every player's lists, chart and rivals fill their pages in a short history too. */
const PLAYERS = 20;
const MATCHES_PER_UNIT = 500;
export const ROUNDS_PLAYED = 15;

export interface OldLeague {
  /** Its database is closed, so it gives only ids. */
  readonly club: Club;
  readonly seasonId: string;
  readonly stageId: string;
  readonly settings: { readonly DATA_DIR: string };
}

/** Duels that were won 2 to 0, one an hour until now. They are stored as imports are, which is far quicker than play. */
async function addHistory(
  { platform, leagueId, playerIds }: Club,
  count: number,
  random: Random,
): Promise<void> {
  const lexicon = loadDictionary();
  const first = Date.now() - (count + 1) * HOUR;
  for (let from = 0; from < count; from += MATCHES_PER_UNIT) {
    const added = await platform.log.append(leagueId, SYSTEM, async (unit) => {
      for (let index = from; index < Math.min(count, from + MATCHES_PER_UNIT); index++) {
        const hands = pick(['RS', 'PR', 'SP'], random);
        const rows = shuffled(playerIds, random)
          .slice(0, 2)
          .map((playerId, seat) => ({ playerId, cells: [...hands.charAt(seat).repeat(2)] }));
        const at = first + index * HOUR;
        const grid = {
          matchId: newId(),
          game: 'CLASSIC_RPS',
          rows,
          lexicon,
          startedAt: at,
          endedAt: at,
        } as const;
        unwrap(await addRefereedMatch(unit, unwrap(refereeGrid(grid))));
      }
      return ok({});
    });
    unwrap(added);
  }
}

async function fill(platform: Platform, matches: number): Promise<Omit<OldLeague, 'settings'>> {
  const random = seededRandom('old league');
  const club = await Club.found(platform, PLAYERS);
  const { leagueId, playerIds } = club;
  await club.signIn();
  await addHistory(club, Math.max(0, matches - (ROUNDS_PLAYED * PLAYERS) / 2), random);
  const { seasonId } = unwrap(await platform.command(CreateSeason, { leagueId, name: 'Season' }, SYSTEM));
  const stage = {
    seasonId,
    name: 'Division',
    game: 'CLASSIC_RPS',
    format: 'ROUND_ROBIN',
    playerIds,
  } as const;
  const { stageId } = unwrap(await platform.command(CreateStage, stage, SYSTEM));
  unwrap(await platform.command(StartSeason, { seasonId }, SYSTEM));
  await club.settle();
  for (let round = 0; round < ROUNDS_PLAYED; round++) {
    await playOut(club, await matchesInPlay(platform.db, leagueId), random);
  }
  return { club, seasonId, stageId };
}

const made = new Map<number, Promise<OldLeague>>();

/**
 * An embedded site whose one league has finished so many matches, the last of them in a round robin that is in a late
 * round. It is made once in a run, and each caller gets a copy.
 */
export async function oldLeague(lab: Lab, matches: number): Promise<OldLeague> {
  const making = made.get(matches) ?? lab.prepare((platform) => fill(platform, matches));
  made.set(matches, making);
  const original = await making;
  const settings = { DATA_DIR: lab.path() };
  cpSync(original.settings.DATA_DIR, settings.DATA_DIR, { recursive: true });
  return { ...original, settings };
}
