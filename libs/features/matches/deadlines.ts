import type { AlarmKind } from '@throwdown/consumers';
import { ok, unwrap } from '@throwdown/kernel';
import { command, type Platform, SYSTEM } from '@throwdown/runtime';
import { collectThrows } from './collect-throws';
import { DEADLINE_ALARM, decideMatch, inLeagueOf, type MatchRef, matchStream } from './stream';
import { uptimesBefore, wasOutage } from './uptime';

/** It does nothing unless this is still the match's deadline, so it fires once however often it is sent. */
export const ExpireDeadline = command(
  (platform, { matchId, deadline }: MatchRef & { deadline: number }, caller) =>
    inLeagueOf(platform, matchId, caller, async (unit) => {
      const match = await unit.load(matchStream, matchId);
      if (match?.deadline !== deadline) return ok({});
      const uptimes = await uptimesBefore(unit, deadline, unit.now);
      const outage = wasOutage(uptimes, { since: match.waitingSince, until: deadline });
      const decided = await decideMatch(unit, matchId, { type: 'Expire', deadline, outage });
      return decided.ok ? ok({}) : decided;
    }),
);

export const deadlineAlarm: AlarmKind<Platform> = {
  name: DEADLINE_ALARM,
  async ring(platform, { key, dueAt }) {
    if ((await collectThrows(platform, { matchId: key, deadline: dueAt })) === 'PENDING') return 'SNOOZE';
    unwrap(await platform.command(ExpireDeadline, { matchId: key, deadline: dueAt }, SYSTEM));
  },
};
