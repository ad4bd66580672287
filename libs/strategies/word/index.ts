export { wordMove, type WordMove, type WordPlayer } from './move';
export { playWordMatch } from './refereed-match';
export { wordPartner, type WordPartner } from './sparring';
export { WORD_BOT_LEVELS, WordBot, type WordBotLevel, type WordView } from './word-bot';
