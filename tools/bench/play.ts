import { asPlayer, SYSTEM } from '@throwdown/access';
import { unwrap } from '@throwdown/kernel';
import { Concede, Matches, matchesInPlay } from '@throwdown/matches';
import { pick, type Random, shuffled } from '@throwdown/random';
import { currentRound, type Match, waitOf } from '@throwdown/referee';
import { CloseSeason, CreateSeason, CreateStage, StartSeason } from '@throwdown/seasons';
import type { Club } from './club';

const DIVISION_SIZE = 10;
const GAME_SIZE = 20;

/** Everyone who is awaited throws at random. At last call, whoever is behind concedes. */
function movesIn(club: Club, match: Match, random: Random): Promise<unknown>[] {
  const { matchId } = match.terms;
  const wait = waitOf(match);
  const awaited = [...(wait?.playerIds ?? [])];
  if (wait?.kind !== 'THROW') {
    return awaited
      .slice(0, 1)
      .map((id) => club.platform.command(Concede, { matchId }, asPlayer(club.leagueId, id)).then(unwrap));
  }
  const round = currentRound(match);
  return awaited.map((playerId) =>
    club.throw({ matchId, playerId, round, choice: pick(match.game.choices, random) }),
  );
}

export async function playOut(club: Club, matchIds: readonly string[], random: Random): Promise<void> {
  for (;;) {
    const matches = await club.platform.query(Matches, matchIds);
    const moves = matches.flatMap((match) => (match ? movesIn(club, match.state, random) : []));
    if (moves.length === 0) return club.settle();
    await Promise.all(moves);
  }
}

function drawGroups(playerIds: readonly string[], size: number, random: Random): string[][] {
  const drawn = shuffled(playerIds, random);
  return Array.from({ length: drawn.length / size }, (_, group) =>
    drawn.slice(group * size, (group + 1) * size),
  );
}

/** Every player plays so many 20-player Diplomatic games. */
export async function playDiplomatic(club: Club, games: number, random: Random): Promise<void> {
  const tables = Array.from({ length: games }, () => drawGroups(club.playerIds, GAME_SIZE, random)).flat();
  await playOut(
    club,
    await Promise.all(tables.map((table) => club.startMatch('DIPLOMATIC_RPS', table))),
    random,
  );
}

/** A whole season of Word RPS, in round-robin divisions of 10. Gives their ids. */
export async function playSeason(club: Club, random: Random): Promise<string[]> {
  const { platform, leagueId } = club;
  const { seasonId } = unwrap(await platform.command(CreateSeason, { leagueId, name: 'Season' }, SYSTEM));
  const stageIds = [];
  for (const playerIds of drawGroups(club.playerIds, DIVISION_SIZE, random)) {
    const stage = { seasonId, name: 'Division', game: 'WORD_RPS', format: 'ROUND_ROBIN', playerIds } as const;
    stageIds.push(unwrap(await platform.command(CreateStage, stage, SYSTEM)).stageId);
  }
  unwrap(await platform.command(StartSeason, { seasonId }, SYSTEM));
  await club.settle();
  for (let round = 1; round < DIVISION_SIZE; round++) {
    await playOut(club, await matchesInPlay(platform.db, leagueId), random);
  }
  unwrap(await platform.command(CloseSeason, { seasonId }, SYSTEM));
  await club.settle();
  return stageIds;
}
