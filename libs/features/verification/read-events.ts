import { hash } from 'node:crypto';
import {
  type EventVersions,
  fromCloudEvent,
  parseCloudEvent,
  type RecordedEvent,
} from '@throwdown/event-log';
import { Discrepancy } from './discrepancy';

/**
 * Reads one league's CloudEvents, one to a line, and gives them decision by decision. A line that comes again
 * unchanged is passed over, since that is how a topic holds them.
 */
export async function* readDecisions(
  lines: AsyncIterable<string>,
  known: EventVersions,
): AsyncGenerator<RecordedEvent[]> {
  const fingerprints: string[] = [];
  const versions = new Map<string, number>();
  let history: string | undefined;
  let decision: RecordedEvent[] = [];
  let lineNumber = 0;

  for await (const line of lines) {
    lineNumber++;
    if (line.trim() === '') continue;
    const cloudEvent = parseCloudEvent(line.trim());
    if (!cloudEvent)
      throw new Error(`Line ${lineNumber} is not a Throwdown event. Give one CloudEvent to a line.`);
    history ??= `${cloudEvent.source} ${cloudEvent.epoch}`;
    if (history !== `${cloudEvent.source} ${cloudEvent.epoch}`)
      throw new Error(`Line ${lineNumber} is of another league or epoch than those before it.`);

    const event = known.decode(fromCloudEvent(cloudEvent));
    // During an upgrade, an older worker sends the same event without its cause.
    const fingerprint = hash(
      'sha256',
      JSON.stringify({ ...event, command: null, requestId: null }),
      'base64',
    );
    if (event.position <= fingerprints.length) {
      if (fingerprints[event.position - 1] === fingerprint) continue;
      throw Discrepancy.at(event, 'it comes twice, and differently.');
    }
    if (event.position > fingerprints.push(fingerprint))
      throw new Discrepancy(`Event ${fingerprints.length} is missing.`);
    const version = (versions.get(cloudEvent.subject) ?? 0) + 1;
    if (event.version !== version)
      throw Discrepancy.at(event, `version ${version} of its stream is missing.`);
    versions.set(cloudEvent.subject, version);

    decision.push(event);
    if (event.position < event.decisionEnd) continue;
    yield decision;
    decision = [];
  }
  if (fingerprints.length === 0) throw new Error('There are no events to check.');
  if (decision.length > 0)
    throw new Discrepancy(`Event ${fingerprints.length + 1} is missing: the events stop in mid-decision.`);
}
