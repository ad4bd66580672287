// The entry of the thread that races are simulated on. The build makes it a program of its own.
import { parentPort } from 'node:worker_threads';
import { fromPlain, mapField, runRace, runSeasonRace } from '@throwdown/competition';
import type { Answered } from '@throwdown/threads';
import type { PlainQuestion } from './simulator';

function answer({ id, ...question }: PlainQuestion & { id: number }): Answered {
  try {
    if ('season' in question)
      return { id, answer: runSeasonRace({ ...question, season: question.season.map(fromPlain) }) };
    return { id, answer: runRace({ ...question, field: mapField(question.field, fromPlain) }) };
  } catch (error) {
    return { id, error };
  }
}

parentPort?.on('message', (asked) => parentPort?.postMessage(answer(asked)));
