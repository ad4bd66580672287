import type { Command } from 'commander';
import { admin } from './admin';
import { api } from './api';
import { arena } from './arena';
import { backup } from './backup';
import { bot } from './bot';
import { doctor } from './doctor';
import { judge } from './judge';
import { portal } from './portal';
import { rebuild } from './rebuild';
import { resetPassword } from './reset-password';
import { restore } from './restore';
import { score } from './score';
import { serve } from './serve';
import { verify } from './verify';
import { worker } from './worker';

/**
 * Every command, in the order that --help lists them. Each adds itself with `program.command(...)`.
 * All are loaded on every run, so each loads what it needs with `await import(...)` inside its action.
 * An action fails by throwing an Error whose message says what to put right.
 */
export const commands: readonly ((program: Command) => void)[] = [
  serve,
  api,
  worker,
  portal,
  doctor,
  backup,
  restore,
  rebuild,
  resetPassword,
  admin,
  score,
  verify,
  arena,
  bot,
  judge,
];
