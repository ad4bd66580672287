import type { Command } from 'commander';
import { arena } from './arena';
import { bot } from './bot';
import { judge } from './judge';
import { score } from './score';

/**
 * Every command, in the order that --help lists them. Each adds itself with `program.command(...)`.
 * All are loaded on every run, so each loads what it needs with `await import(...)` inside its action.
 * An action fails by throwing an Error whose message says what to put right.
 */
export const commands: readonly ((program: Command) => void)[] = [score, judge, arena, bot];
