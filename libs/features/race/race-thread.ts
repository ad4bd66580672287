// The entry of the thread that races are simulated on. The build makes it a program of its own.
import { parentPort } from 'node:worker_threads';
import { fromPlain, mapField, runRace } from '@throwdown/competition';
import type { Answered } from '@throwdown/threads';
import type { PlainQuestion } from './simulator';

function answer({ id, field, ...question }: PlainQuestion & { id: number }): Answered {
  try {
    return { id, answer: runRace({ ...question, field: mapField(field, fromPlain) }) };
  } catch (error) {
    return { id, error };
  }
}

parentPort?.on('message', (asked) => parentPort?.postMessage(answer(asked)));
