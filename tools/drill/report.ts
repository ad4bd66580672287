import { CHECKS, ofType, timeoutsIn } from './checks';
import type { Recovery, Results, SiteResult } from './drill';
import { FAULTS, KINDS } from './plan';

const PROBLEMS_SHOWN = 5;

function medianAndWorst(times: readonly number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  return [sorted[sorted.length >> 1], sorted.at(-1)]
    .map((ms = 0) => (ms / 1000).toFixed(1).padStart(6))
    .join('');
}

function recoveryTable(recoveries: readonly Recovery[]): string[] {
  const rows = KINDS.flatMap((kind) => {
    const own = recoveries.filter((each) => each.kind === kind);
    if (own.length === 0) return [];
    const times = [own.map(({ throwsMs }) => throwsMs), own.map(({ wholeMs }) => wholeMs)].map(
      medianAndWorst,
    );
    return `  ${FAULTS[kind].title.padEnd(44)}${String(own.length).padStart(5)}  ${times.join('  ')}`;
  });
  return [`  ${'Seconds to recover, median and worst'.padEnd(44)}Times  Takes throws      Is whole`, ...rows];
}

/** Prints what a site went through and how each check came out. Says whether all held. */
export function report({ name, recoveries, retries, evidence }: SiteResult): boolean {
  const { ledger, log, topic } = evidence;
  const moved = ofType(log, 'DeadlineSet').filter(({ data }) => data.cause === 'OUTAGE');
  const figures = {
    'acknowledged throws': ledger.throws.length,
    'requests sent again': retries,
    matches: ofType(log, 'MatchEnded').length,
    seasons: log.filter(({ type }) => type === 'throwdown.season.closed.v1').length,
    events: log.length,
    ...(topic && { 'messages on the topic': topic.length }),
    'deadlines moved by an outage': moved.length,
    'players timed out': timeoutsIn(log).length,
  };
  const lines = [
    `\nThe ${name} site`,
    ...Object.entries(figures).map(([what, count]) => `  ${String(count).padStart(7)} ${what}`),
    '',
    ...recoveryTable(recoveries),
    '',
    '  ok      It recovered from every fault with no help',
  ];
  let held = true;
  for (const [claim, check] of Object.entries(CHECKS)) {
    const problems = check(evidence);
    if (!problems) continue;
    held &&= problems.length === 0;
    lines.push(`  ${problems.length === 0 ? 'ok    ' : 'FAILED'}  ${claim}`);
    const more = problems.length - PROBLEMS_SHOWN;
    const shown = [...problems.slice(0, PROBLEMS_SHOWN), ...(more > 0 ? [`And ${more} more.`] : [])];
    lines.push(...shown.map((problem) => `            ${problem}`));
  }
  console.log(lines.join('\n'));
  return held;
}

/** A rehearsal whose checks fail ends the drill, so these have held. */
export function reportRehearsals(rehearsed: Results['rehearsed']): void {
  if (rehearsed.length > 0) console.log('\nSites of their own');
  for (const { kind, wholeMs } of rehearsed)
    console.log(`  ok      ${FAULTS[kind].title}: whole after ${(wholeMs / 1000).toFixed(1)} s`);
}
