import type { Game, StageFormat, TieBreak } from '@/generated/graphql';
import { decimal, halves } from '@/ui/format';
import { GAMES } from '@/ui/games';

export type StageTab = 'table' | 'bracket' | 'fixtures' | 'cross' | 'ranks' | 'race';

/** How the portal sets up and shows one format. No other file asks which format a stage has. */
interface FormatView {
  name: string;
  /** What the season guide calls the stage when it is the only one of its kind. */
  stageName: string;
  twoPlayers: boolean;
  /** The field for the number of rounds, if that can be chosen. */
  roundsField?: { label: string; placeholder: string };
  /** The field for playing it twice over, if it can be. */
  doubleField?: { label: string };
  /** The other options that it can be set up with. `lengths` is best of N and rules by round, and `early` is not waiting for the round. */
  options?: ('thirdPlace' | 'finalReset' | 'lengths' | 'early' | 'heats')[];
  /** What an organizer is offered with it. `tiers` is promotion, relegation and a playoff, and `pairing` is swaps and a change of rounds. */
  offers: ('divisions' | 'tiers' | 'lateEntry' | 'leave' | 'pairing')[];
  defaultTieBreaks: TieBreak[];
  otherTieBreaks: TieBreak[];
  withdrawal: string;

  /** The first is also what stands for the stage on other pages. */
  tabs: [StageTab, ...StageTab[]];
  crossColumns: 'opponent' | 'round';
  roundNoun: string;
  phase(roundName: string, roundCount: number): string;
  pointsHeading: string;
  pointsText(points: number): string;
}

const USUAL = {
  twoPlayers: true,
  tabs: ['table', 'race', 'fixtures', 'cross', 'ranks'],
  crossColumns: 'round',
  roundNoun: 'round',
  phase: (roundName, roundCount) => `${roundName} of ${roundCount}`,
  pointsHeading: 'Points',
  pointsText: halves,
} satisfies Partial<FormatView>;

const BRACKET = {
  ...USUAL,
  stageName: 'Cup',
  offers: [],
  defaultTieBreaks: [],
  otherTieBreaks: ['SEED'],
  tabs: ['bracket', 'race', 'fixtures', 'table'],
  phase: (roundName) => roundName,
  pointsHeading: 'Rounds come through',
} satisfies Partial<FormatView>;

export const FORMATS: Record<StageFormat, FormatView> = {
  ROUND_ROBIN: {
    ...USUAL,
    name: 'Round robin',
    stageName: 'League',
    doubleField: { label: 'Everybody meets twice' },
    offers: ['divisions', 'tiers', 'lateEntry'],
    defaultTieBreaks: ['HEAD_TO_HEAD', 'HEAD_TO_HEAD_DIFFERENCE', 'SONNEBORN_BERGER'],
    otherTieBreaks: ['SCORE_DIFFERENCE', 'WINS', 'SEED'],
    withdrawal:
      'With fewer than half of the matches played, their results leave the table. Otherwise those stand, and the rest are forfeited.',
    crossColumns: 'opponent',
  },
  SWISS: {
    ...USUAL,
    name: 'Swiss',
    stageName: 'Swiss',
    roundsField: { label: 'Rounds', placeholder: 'Enough for a winner' },
    offers: ['tiers', 'lateEntry', 'leave', 'pairing'],
    defaultTieBreaks: ['BUCHHOLZ', 'SONNEBORN_BERGER'],
    otherTieBreaks: ['HEAD_TO_HEAD', 'HEAD_TO_HEAD_DIFFERENCE', 'SCORE_DIFFERENCE', 'WINS', 'SEED'],
    withdrawal: 'Their results stand, a match that is on is forfeited, and they are not paired again.',
  },
  KNOCKOUT: {
    ...BRACKET,
    name: 'Knockout',
    options: ['thirdPlace', 'lengths', 'early'],
    withdrawal: 'Their opponent goes through.',
  },
  DOUBLE_ELIMINATION: {
    ...BRACKET,
    name: 'Double elimination',
    options: ['finalReset', 'lengths', 'early'],
    withdrawal: 'Their opponent goes through, and so does whoever they would meet in the losers’ bracket.',
  },
  SERIES: {
    ...USUAL,
    name: 'Series',
    stageName: 'Diplomatic series',
    twoPlayers: false,
    roundsField: { label: 'Games', placeholder: '3' },
    offers: ['lateEntry', 'leave'],
    defaultTieBreaks: ['WINS', 'ROUNDS_SURVIVED'],
    otherTieBreaks: ['SEED'],
    withdrawal: 'Their results stand. They go out of a game that is on for good, and play no later one.',
    roundNoun: 'game',
    pointsText: (points) => decimal(points, 2),
  },
  HEATS: {
    ...USUAL,
    name: 'Heats and a final',
    stageName: 'Diplomatic heats',
    options: ['heats'],
    twoPlayers: false,
    offers: [],
    defaultTieBreaks: [],
    otherTieBreaks: ['SEED'],
    withdrawal: 'They go out of a game that is on, and take no place in the final.',
    tabs: ['fixtures', 'race', 'table'],
    phase: (roundName) => roundName,
    pointsHeading: 'Players outlasted',
  },
};

export function isShownAsBracket({ format }: { format: StageFormat }): boolean {
  return FORMATS[format].tabs[0] === 'bracket';
}

/** The formats that a game can be played in, of which there is always one. */
export function formatsFor(game: Game): [StageFormat, ...StageFormat[]] {
  const suited = Object.entries(FORMATS).filter(([, view]) => view.twoPlayers === GAMES[game].twoPlayers);
  return suited.map(([format]) => format) as [StageFormat, ...StageFormat[]];
}
