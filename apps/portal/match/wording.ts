import type { MatchEnding, MatchFragment, MatchSummaryFragment, WaitKind } from '@/generated/graphql';
import { count, duration, isolate } from '@/ui/format';
import { GAMES } from '@/ui/games';

export const ENDINGS: Record<MatchEnding, string> = {
  PLAYED_OUT: '',
  CHALLENGE: 'on a challenge',
  CONCESSION: 'by concession',
  FORFEIT: 'by forfeit',
  DOUBLE_FORFEIT: 'by double forfeit',
  ROUND_LIMIT: 'at the round limit',
  ABANDONED: 'when play was abandoned',
};

const WAITS: Record<Exclude<WaitKind, 'THROW'>, string> = {
  READY: 'Not begun',
  ANSWER: 'Challenge',
  LAST_CALL: 'Last call',
  GRAMMAR: 'With the judge',
  VERDICT: 'Verdict',
  REFEREE: 'With the referee',
};

export function matchName(match: MatchSummaryFragment): string {
  if (match.title) return match.title;
  if (match.playerCount > 2)
    return `${GAMES[match.game].short} game of ${match.playerCount.toLocaleString('en')}`;
  return match.seats.nodes.map((seat) => isolate(seat.player.name)).join(' v ');
}

/** A tab in the background shows whose turn it is. */
export function tabTitle(match: MatchFragment): string {
  const name = matchName(match);
  return match.viewerSeat?.toMove ? `Your move · ${name}` : `${name} · ${match.league.name}`;
}

/** Whether play has begun and the clock is not stopped. */
export function isLive({ wait, pausedUntil }: MatchSummaryFragment): boolean {
  return wait !== null && wait.kind !== 'READY' && !pausedUntil;
}

/** Where a match stands, in a word or two. */
export function phaseName({ status, wait, pausedUntil }: MatchSummaryFragment): string {
  if (status === 'VOID') return 'Void';
  if (!wait) return 'Finished';
  if (pausedUntil) return 'Paused';
  return wait.kind === 'THROW' ? `Round ${wait.round}` : WAITS[wait.kind];
}

/** Where a match stands, in a sentence. */
export function report(match: MatchSummaryFragment): string {
  const { winner, ending, playerCount } = match;
  const { name, twoPlayers } = GAMES[match.game];
  if (match.status === 'VOID') return 'This match was voided, and counts for nothing.';
  if (!match.finished) {
    const left = twoPlayers ? '' : `, with ${match.remainingCount} of ${playerCount} left`;
    return `${name}: ${phaseName(match).toLowerCase()}${left}.`;
  }
  if (ending === 'DOUBLE_FORFEIT') return 'Both players forfeit, and both lose.';
  const how = ending ? ENDINGS[ending] : '';
  if (!winner) return `${['Drawn', how].join(' ').trim()}.`;
  if (!twoPlayers) {
    const rounds = count(match.closedRoundCount, 'round');
    return `${isolate(winner.name)} is the last of ${playerCount.toLocaleString('en')} standing, after ${rounds}.`;
  }
  const won = match.seats.nodes.find((seat) => seat.player.id === winner.id);
  const lost = match.seats.nodes.find((seat) => seat !== won);
  const score = `${won?.points ?? 0}–${lost?.points ?? 0}`;
  return `${isolate(winner.name)} beats ${isolate(lost?.player.name ?? '')} ${how || score}.`;
}

export function clockText(timing: MatchFragment['timing']): string {
  if (timing?.dailyAt) return `A throw a day, by ${timing.dailyAt} (${timing.timeZone})`;
  return timing?.secondsPerThrow ? `${duration(timing.secondsPerThrow)} a throw` : 'No clock';
}

export function formatText({
  target,
  throws,
  sentences,
  publishTeams,
}: Omit<MatchFragment['settings'], 'defence'>): string {
  if (throws) return `Most points in ${count(throws, 'throw')}`;
  if (target) return `First to ${target}${sentences ? ', in sentences' : ''}`;
  return `Last one standing${publishTeams ? ', with alliances published at the end' : ''}`;
}
