import { toBeCalled } from '@throwdown/competition';
import type { Queryable } from '@throwdown/database';
import type { Unit } from '@throwdown/event-log';
import { unwrap } from '@throwdown/kernel';
import { findPlayers } from '@throwdown/leagues';
import type { Platform } from '@throwdown/runtime';
import { act, loadStage } from '../stage/run-stage';

/** Those of these players who have no way to throw: no account, and no address that this site can mail. */
export async function findUnjoined(
  { settings }: Platform,
  db: Queryable,
  playerIds: readonly string[],
): Promise<string[]> {
  return (await findPlayers(db, playerIds)).flatMap((player) =>
    player?.kind === 'PERSON' && player.accountId === null && !(settings.SMTP_URL && player.email)
      ? player.id
      : [],
  );
}

/** Tells a stage who has no way to play, if it needs to know. */
export async function callRoll(platform: Platform, unit: Unit, stageId: string): Promise<void> {
  const called = toBeCalled(await loadStage(unit, stageId));
  if (called.length === 0) return;
  unwrap(
    await act(unit, stageId, { type: 'CallRoll', playerIds: await findUnjoined(platform, unit, called) }),
  );
}
