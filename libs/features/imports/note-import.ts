import type { Unit } from '@throwdown/event-log';
import { recordInLeague } from '@throwdown/leagues';

/** Puts an import in the audit trail, unless it added no match. */
export async function noteImport(unit: Unit, count: number, byAccountId: string | null): Promise<void> {
  if (count > 0) await recordInLeague(unit, [{ type: 'ResultsImported', data: { count, byAccountId } }]);
}
