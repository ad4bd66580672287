import type {
  EntrantStatus,
  RoundOutcome,
  SeasonCardFragment,
  StageOutlineFragment,
  TieBreak,
} from '@/generated/graphql';
import { count, isolate } from '@/ui/format';
import { GAMES } from '@/ui/games';
import { groupBy } from '@/ui/group';
import { FORMATS } from './formats';

export const TIE_BREAKS: Record<TieBreak, { name: string; meaning: string }> = {
  HEAD_TO_HEAD: { name: 'Head to head', meaning: 'points in the matches among the tied players' },
  HEAD_TO_HEAD_DIFFERENCE: {
    name: 'Head-to-head difference',
    meaning: 'score difference in the matches among the tied players',
  },
  SONNEBORN_BERGER: {
    name: 'Sonneborn-Berger',
    meaning: 'the points of opponents beaten, and half those of opponents drawn with',
  },
  BUCHHOLZ: { name: 'Buchholz', meaning: 'the points of all opponents' },
  SCORE_DIFFERENCE: { name: 'Score difference', meaning: 'scores for less scores against, in all matches' },
  WINS: { name: 'Wins', meaning: 'matches or games won' },
  ROUNDS_SURVIVED: { name: 'Rounds survived', meaning: 'in all the games together' },
  SEED: { name: 'Seeding', meaning: 'how many players are seeded below, which leaves nobody level' },
};

export const OUTCOMES: Record<RoundOutcome, string> = { WIN: 'Won', DRAW: 'Drew', LOSS: 'Lost', BYE: 'Bye' };

export const ABSENCES: Record<Exclude<EntrantStatus, 'ACTIVE'>, string> = {
  AWAY: 'On leave',
  REPLACED: 'Replaced',
  WITHDRAWN: 'Withdrew',
};

const LIST = new Intl.ListFormat('en-GB');

export function listOf(named: readonly { name: string }[]): string {
  return LIST.format(named.map(({ name }) => isolate(name)));
}

/** "Word RPS · Round robin · 8 players". */
export function stageLine(stage: StageOutlineFragment): string {
  const format = stage.double ? 'Double round robin' : FORMATS[stage.format].name;
  const field = stage.entrantCount || (stage.qualification?.count ?? 0);
  return `${GAMES[stage.game].name} · ${format} · ${count(field, 'player')}`;
}

/** Where a stage stands, in a few words. */
export function stagePhase(stage: StageOutlineFragment): string {
  const { status, currentRound, roundCount, format } = stage;
  return status === 'RUNNING' && currentRound
    ? FORMATS[format].phase(currentRound.name, roundCount)
    : stageState(stage);
}

function stageState({ status, currentRound }: SeasonCardFragment['stages'][number]): string {
  if (status === 'FINISHED') return 'Finished';
  if (status === 'PAUSED') return 'Paused';
  if (status === 'DRAFT') return 'Not started';
  if (status === 'WAITING') return 'To come';
  return currentRound ? 'Under way' : 'Opens soon';
}

export function qualificationText({ qualification }: StageOutlineFragment): string | null {
  if (!qualification) return null;
  const order =
    qualification.stages.length > 1
      ? ': the winners first, then the runners-up, and so on, each by points per round and then in that order of divisions'
      : '';
  return `The top ${qualification.count} of ${listOf(qualification.stages)} go through${order}.`;
}

export function isUnderWay({ stages }: SeasonCardFragment): boolean {
  return stages.some(({ status, currentRound }) => status === 'RUNNING' && currentRound !== null);
}

export function seasonPhase(season: SeasonCardFragment): string {
  const statuses = new Set(season.stages.map(({ status }) => status));
  if (season.closedAt) return 'Finished';
  if (isUnderWay(season)) return 'Under way';
  if (statuses.has('PAUSED')) return 'Paused';
  if (statuses.has('FINISHED')) return statuses.size === 1 ? 'All played' : 'Between stages';
  return statuses.has('RUNNING') ? 'Opens soon' : 'Not started';
}

/** Where a season stands, in a sentence. */
export function seasonReport(season: SeasonCardFragment): string {
  const { champions, stages } = season;
  if (champions.length === 1) return `${listOf(champions)} is champion.`;
  if (champions.length > 1) return `${listOf(champions)} share the title.`;
  if (season.closedAt) return 'It closed with no champion.';
  if (stages.length === 0) return 'Its stages are still to be set up.';
  return [...groupBy(stages, stageState)].map(([state, some]) => `${state}: ${listOf(some)}.`).join(' ');
}

/** Where a rule by round begins. A negative round is counted back from the final. */
export function fromRoundText(round: number): string {
  if (round > 0) return `From round ${round}`;
  return round === -1 ? 'In the final' : `In the last ${-round} rounds`;
}
