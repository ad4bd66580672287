import type { Unit } from '@throwdown/event-log';
import { refuse, type Result } from '@throwdown/kernel';
import type { Actor, Platform } from '@throwdown/runtime';

const UNDO = refuse('UNDONE', 'A preview changes nothing.');

/** Does a unit of work, by the code that does it for good, gives its answer and undoes it. */
export async function trial<Value>(
  { log }: Platform,
  caller: Actor,
  work: (unit: Unit) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  const answers: Result<Value>[] = [];
  const undone = await log.append(caller.leagueId, caller, async (unit) => {
    answers.push(await work(unit));
    return UNDO;
  });
  return answers.at(-1) ?? (undone.ok ? UNDO : undone);
}
