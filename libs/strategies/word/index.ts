export { analyseMatch, type PlayedMatch, type SeatAnalysis, type ThrowAnalysis } from './analysis';
export * from './engine';
export { makePuzzle, type Puzzle } from './puzzle';
export { wordMove, type WordMove, type WordPlayer } from './move';
export { playWordMatch } from './refereed-match';
export { wordPartner } from './sparring';
export { WordBot, type WordBotLevel } from './word-bot';
