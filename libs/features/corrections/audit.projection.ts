import type { Projection } from '@throwdown/consumers';
import { insertRows, sql, type Transaction } from '@throwdown/database';
import type { EventLog, RecordedEvent } from '@throwdown/event-log';
import type { MatchEvent } from '@throwdown/kernel';
import { type AnyEvent, AUDITED_TYPES, describe, type Details } from './audit-details';

/** What a ruling on a match changed is in another event of that match. */
async function fromMatch(tx: Transaction, log: EventLog, event: RecordedEvent): Promise<Partial<Details>> {
  async function latest(types: readonly MatchEvent['type'][], upTo: number): Promise<MatchEvent | undefined> {
    const [found] = await log.select<RecordedEvent<MatchEvent>>(
      sql`events where stream_id = ${event.streamId} and stream_type = ${event.streamType}
        and type = any(${types}::text[]) and position <= ${upTo} order by version desc limit 1`,
      { db: tx },
    );
    return found;
  }
  const resultAt = async (position: number): Promise<Details['resultAfter']> => {
    const found = await latest(['MatchEnded', 'ResultCorrected', 'RecordCorrected'], position);
    // The scores of a game of many are no headline.
    return found && 'outcome' in found.data && found.data.outcome.target ? found.data.outcome : undefined;
  };

  if (event.type === 'ResultRecorded') return { resultAfter: await resultAt(event.decisionEnd) };
  if (event.type === 'MatchVoided') return { resultBefore: await resultAt(event.position) };
  if (event.type !== 'DeadlineSet') return {};
  const earlier = await latest(['DeadlineSet'], event.position - 1);
  return earlier?.type === 'DeadlineSet' ? { untilBefore: earlier.data.deadline } : {};
}

const OF_CLOCKS: readonly AnyEvent['type'][] = ['MatchPaused', 'MatchResumed', 'DeadlineSet'];

export const auditProjection: Projection<AnyEvent> = {
  name: 'audit-trail',
  version: 3,
  tables: ['audit_entries'],
  handles: AUDITED_TYPES,

  async apply(tx, events, leagueId, log) {
    // A stage that is paused or extended is one entry, not one more for each of its matches.
    const onStages = new Set(
      events
        .filter((event) => event.streamType === 'stage' && describe(event))
        .map(({ decisionEnd }) => decisionEnd),
    );
    const rows = [];
    for (const event of events) {
      const details = event.imported ? null : describe(event);
      if (!details || (OF_CLOCKS.includes(event.type) && onStages.has(event.decisionEnd))) continue;
      const { kind, matchId = null } = details;
      const whole = { ...details, ...(await fromMatch(tx, log, event)), at: event.recordedAt };
      rows.push({ leagueId, position: event.position, kind, matchId, details: whole });
    }
    if (rows.length > 0) await tx.query(insertRows('audit_entries', rows));
  },
};
