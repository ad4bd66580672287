import { hash } from 'node:crypto';
import type { RecordedEvent } from '@throwdown/event-log';
import type { MatchEventType } from '@throwdown/kernel';
import { commitmentTo, type OpenedThrow } from '@throwdown/referee';
import type { Pace } from '@throwdown/threads';
import { unsound } from '../file/bad-file';
import { mapIds } from '../file/ids';
import type { Entry } from '../file/read';

/** After one of these, whatever was sealed and not revealed never counts. */
const ENDS_WAIT = new Set<string>([
  'RoundOpened',
  'RoundClosed',
  'LastCallOpened',
  'ChallengeRaised',
  'FirstThrowMissed',
  'MatchEnded',
  'MatchVoided',
] satisfies MatchEventType[]);

/** A league's log as it will be on this site. */
export class History {
  readonly events: RecordedEvent[] = [];
  private readonly versions = new Map<string, number>();

  constructor(
    readonly leagueId: string,
    private readonly requestId: string,
  ) {}

  /** Appends one decision, and gives it as it is recorded. */
  add(decision: readonly Omit<Entry, 'decisionEnd'>[]): RecordedEvent[] {
    const { leagueId, requestId, events, versions } = this;
    const [first, decisionEnd] = [events.length, events.length + decision.length];
    for (const {
      streamType,
      streamId,
      type,
      schemaVersion,
      data,
      command,
      imported,
      occurredAt,
      recordedAt,
    } of decision) {
      const key = `${streamType}/${streamId}`;
      const [position, version] = [events.length + 1, (versions.get(key) ?? 0) + 1];
      versions.set(key, version);
      events.push({
        leagueId,
        position,
        decisionEnd,
        streamType,
        streamId,
        version,
        type,
        schemaVersion,
        data,
        command,
        requestId,
        imported,
        occurredAt,
        recordedAt,
      });
    }
    return events.slice(first);
  }

  has(streamType: string, streamId: unknown): boolean {
    return this.versions.has(`${streamType}/${String(streamId)}`);
  }
}

/** What is sealed in one match: every seal, and each player's last with the commitment that it came with. */
interface Wait {
  readonly seals: Entry[];
  readonly last: Map<unknown, { seal: Entry; commitment: unknown }>;
}

/**
 * Gives events their new ids, in place. A commitment covers the ids of its match and player, so each revealed throw is
 * checked against its old one and sealed again. Throws that were still sealed came without their choices: it gives those.
 */
export async function renew(
  events: Entry[],
  rename: (id: string) => string,
  pace: Pace,
): Promise<Set<Entry>> {
  const waits = new Map<string, Wait>();
  for (const [index, old] of events.entries()) {
    const event = { ...old, streamId: rename(old.streamId), data: mapIds(old.data, rename) as Entry['data'] };
    events[index] = event;
    const { type, streamId, data } = event;
    const wait = waits.get(streamId);
    if (type === 'ThrowSealed') {
      const { seals, last }: Wait = wait ?? { seals: [], last: new Map() };
      waits.set(streamId, { seals, last });
      seals.push(event);
      last.set(data['playerId'], { seal: event, commitment: data['commitment'] });
      // Unless it is revealed, it opens to nothing.
      data['commitment'] = hash('sha256', `${streamId}|${index}`);
    } else if (type === 'ThrowRevealed' && data['salt'] !== null) {
      const sealed = wait?.last.get(data['playerId']);
      if (!sealed || sealed.commitment !== commitmentTo(old.data as unknown as OpenedThrow))
        throw unsound(`Event ${index + 1} reveals a throw that is not the one its player sealed.`);
      sealed.seal.data['commitment'] = commitmentTo(data as unknown as OpenedThrow);
    } else if (ENDS_WAIT.has(type)) {
      waits.delete(streamId);
    }
    if (pace.due) await pace.giveWay();
  }
  return new Set([...waits.values()].flatMap(({ seals }) => seals));
}

export function* decisionsOf(events: readonly Entry[]): Generator<Entry[]> {
  for (let from = 0; from < events.length;) {
    const end = events[from]?.decisionEnd ?? 0;
    const decision = events.slice(from, end);
    if (end <= from || end > events.length || decision.some(({ decisionEnd }) => decisionEnd !== end))
      throw unsound(`An event is missing or out of place at or after event ${from + 1}.`);
    yield decision;
    from = end;
  }
}
