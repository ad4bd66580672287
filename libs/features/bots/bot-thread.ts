// The entry of the thread that bots think on. The build makes it a program of its own.
import { parentPort } from 'node:worker_threads';
import {
  analysePredictability,
  type ClassicBot,
  type Hand,
  HOUSE_BOTS,
  Predictor,
} from '@throwdown/classic-strategies';
import { loadDictionary, withOwnWords } from '@throwdown/dictionary';
import { secureRandom, seededRandom } from '@throwdown/random';
import type { Answered } from '@throwdown/threads';
import {
  analyseMatch,
  makePuzzle,
  WordBot,
  type WordBotLevel,
  wordMove,
  type WordMove,
} from '@throwdown/word-strategies';
import { LRUCache } from 'lru-cache';
import type { Asked, ClassicQuestion, Topic, Topics, WordQuestion } from './questions';

/** The arena's names for the lower levels: one has a person's habits, and one notices the plainest of yours. */
const LESSER = { BEGINNER: 'win-stay', REGULAR: 'wary-markov' };

const predictors = new LRUCache<string, { predictor: Predictor; seen: number }>({ max: 100 });
const wordBots = new Map<WordBotLevel, WordBot>();

function predictorAfter({ seat, rounds }: ClassicQuestion): ClassicBot {
  const kept = predictors.get(seat);
  const { predictor, seen } =
    kept && kept.seen <= rounds.length ? kept : { predictor: new Predictor(secureRandom), seen: 0 };
  for (const { player, opponent } of rounds.slice(seen)) predictor.observe(player, opponent);
  predictors.set(seat, { predictor, seen: rounds.length });
  return predictor;
}

function classic(question: ClassicQuestion): Hand {
  if (question.level === 'EXPERT' || question.level === 'MASTER') return predictorAfter(question).choose();
  const bot = HOUSE_BOTS.get(LESSER[question.level])?.(secureRandom);
  if (!bot) throw new Error(`There is no classic bot of level ${question.level}.`);
  for (const { player, opponent } of question.rounds) {
    // These learn as they choose.
    bot.choose();
    bot.observe(player, opponent);
  }
  return bot.choose();
}

function word({ level, wait, ownWords, wordListVersion, ...texts }: WordQuestion): WordMove {
  const dictionary = loadDictionary();
  const bot = wordBots.get(level) ?? new WordBot(level, dictionary);
  wordBots.set(level, bot);
  return wordMove(
    bot,
    wait,
    { ...texts, lexicon: withOwnWords(dictionary, ownWords, wordListVersion) },
    secureRandom,
  );
}

const THINKERS: { [Of in Topic]: (question: Topics[Of]['question']) => Topics[Of]['answer'] } = {
  classic,
  word,
  predictability: analysePredictability,
  analysis: ({ ownWords, wordListVersion, ...match }) =>
    analyseMatch(match, loadDictionary(), withOwnWords(loadDictionary(), ownWords, wordListVersion)),
  puzzle: ({ day, pointsNeeded }) => makePuzzle(loadDictionary(), pointsNeeded, seededRandom('puzzle', day)),
};

function answer<Of extends Topic>({ id, topic, question }: Asked<Of>): Answered {
  try {
    return { id, answer: THINKERS[topic](question) };
  } catch (error) {
    return { id, error };
  }
}

parentPort?.on('message', (asked: Asked) => parentPort?.postMessage(answer(asked)));
