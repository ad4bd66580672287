import { SYSTEM } from '@throwdown/access';
import { unwrap } from '@throwdown/kernel';
import { matchesInPlay } from '@throwdown/matches';
import { CreateTournament, DrawSignUp, JoinSignUp } from '@throwdown/sign-ups';
import type { Backstage } from './backstage';
import type { GeneratedPlayers } from './generated-players';

const CUP = { name: 'Club Cup', game: 'CLASSIC_RPS', format: 'DOUBLE_ELIMINATION' } as const;

/** A tournament, from its sign-up to its final. It closes by itself a day later. */
export async function playCup(backstage: Backstage, players: GeneratedPlayers): Promise<void> {
  const { platform, leagueId } = backstage;
  const { seasonId } = unwrap(await platform.command(CreateTournament, { leagueId, ...CUP }, SYSTEM));
  for (const playerId of players.ids)
    unwrap(await platform.command(JoinSignUp, { seasonId, playerId }, SYSTEM));
  // Not by lot, so that every site has the same demo.
  unwrap(await platform.command(DrawSignUp, { seasonId, seeding: 'HAND', playerIds: players.ids }, SYSTEM));
  await backstage.settle();
  while ((await matchesInPlay(platform.db, leagueId)).length > 0) {
    await players.play();
    await backstage.settle();
  }
}
