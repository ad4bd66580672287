import { SYSTEM } from '@throwdown/access';
import type { AlarmKind } from '@throwdown/consumers';
import { STALL_MS } from '@throwdown/event-log';
import { ok, unwrap } from '@throwdown/kernel';
import { command, type Platform } from '@throwdown/runtime';
import { collectThrows } from './collect-throws';
import { DEADLINE_ALARM, decideMatch, type MatchRef, matchStream, ofMatch } from '../stream';
import { isAnyApiAhead, judgeWait, ROLL_CALL } from './uptime';

/** It does nothing unless this is still the match's deadline, so it fires once however often it is sent. */
export const ExpireDeadline = command(
  'SITE',
  ofMatch,
  ({ log }, { matchId, deadline }: MatchRef & { deadline: number }, caller) => {
    const asked = performance.now();
    return log.append(caller.leagueId, caller, async (unit) => {
      const match = await unit.load(matchStream, matchId);
      if (match?.deadline !== deadline) return ok({ undecided: false });
      // Throws that were sent in time may have been held up too, and be waiting behind this.
      if (performance.now() - asked > STALL_MS) return ok({ undecided: true });
      const verdict = await judgeWait(unit, { since: match.waitingSince, until: deadline });
      if (verdict === 'UNKNOWN') return ok({ undecided: true });
      const outage = verdict === 'OUTAGE';
      const decided = await decideMatch(unit, matchId, { type: 'Expire', deadline, outage });
      return decided.ok ? ok({ undecided: false }) : decided;
    });
  },
);

/** @public Exported for `handlersIn`. */
export const RewindDeadline = command('SITE', ofMatch, ({ log }, { matchId }: MatchRef, caller) =>
  log.append(caller.leagueId, caller, async (unit) => {
    const decided = await decideMatch(unit, matchId, { type: 'Rewind' });
    return decided.ok ? ok({}) : decided;
  }),
);

export const deadlineAlarm: AlarmKind<Platform> = {
  name: DEADLINE_ALARM,
  async ring(platform, { key, dueAt }) {
    if ((await collectThrows(platform, { matchId: key, deadline: dueAt })) === 'PENDING') return 'SNOOZE';
    const expiry = unwrap(await platform.command(ExpireDeadline, { matchId: key, deadline: dueAt }, SYSTEM));
    if (!expiry.undecided) return;
    platform.signals.send(ROLL_CALL);
    return 'SNOOZE';
  },
  async rewind(platform, { key }) {
    // Then it may be this worker's clock that is wrong, and the new deadline would have passed for the players.
    if (await isAnyApiAhead(platform)) return 'SNOOZE';
    unwrap(await platform.command(RewindDeadline, { matchId: key }, SYSTEM));
  },
};
