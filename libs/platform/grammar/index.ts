export { type GrammarJudge } from './judge';
export { measureJudge } from './labelled-set';
export { LinkGrammarJudge } from './link-grammar';
export { readSentence } from '@throwdown/word-rps';
