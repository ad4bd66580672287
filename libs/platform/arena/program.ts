import { spawn, type ChildProcessByStdio } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { LETTERS, type Hand } from '@throwdown/classic-strategies';
import type { Contestant, Forfeit } from './contestant';
import { NEW_MATCH, quote, readThrow } from './protocol';

const LONGEST_LINE = 1000;
/** A program that has never thrown is started only so many times, or waiting for it would take all day. */
const FAILED_STARTS = 3;

export interface ProgramClock {
  readonly throwMs: number;
  /** Added to the time for the first throw after the program is started. */
  readonly startMs: number;
}

/** A command line that speaks the protocol. One process plays match after match, until it forfeits one. */
export class ProgramContestant implements Contestant {
  private process: BotProcess | undefined;
  private hasThrown = false;
  private readonly forfeits: Forfeit[] = [];

  constructor(
    readonly name: string,
    private readonly command: string,
    private readonly clock: ProgramClock,
  ) {}

  async begin(): Promise<Hand | Forfeit> {
    const hopeless = !this.hasThrown && this.forfeits[FAILED_STARTS - 1];
    if (hopeless) return hopeless;
    const used = this.process !== undefined;
    const answer = await this.ask(NEW_MATCH);
    // What it did after its last answer of one match, such as exit, does not cost it the next.
    return used && typeof answer === 'object' ? this.ask(NEW_MATCH) : answer;
  }

  next(_mine: Hand, theirs: Hand): Promise<Hand | Forfeit> {
    return this.ask(LETTERS[theirs]);
  }

  stop(): void {
    this.process?.kill();
    this.process = undefined;
  }

  private async ask(line: string): Promise<Hand | Forfeit> {
    const ms = this.clock.throwMs + (this.process ? 0 : this.clock.startMs);
    this.process ??= new BotProcess(this.command);
    const reply = await this.process.exchange(line, ms);
    const hand = typeof reply === 'string' ? readThrow(reply) : undefined;
    if (hand !== undefined) {
      this.hasThrown = true;
      return hand;
    }
    this.stop();
    const forfeit = typeof reply === 'string' ? { forfeit: `said ${quote(reply)}, not R, P or S` } : reply;
    if (!this.hasThrown) this.forfeits.push(forfeit);
    return forfeit;
  }
}

class BotProcess {
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private readonly chunks: AsyncIterator<string>;
  private readonly ended: Promise<Forfeit>;
  private unread = '';

  constructor(command: string) {
    // In a process group of its own, so that whatever it starts can be stopped with it.
    this.child = spawn(command, {
      shell: true,
      detached: process.platform !== 'win32',
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    this.child.stdin.on('error', () => undefined);
    this.chunks = this.child.stdout.setEncoding('utf8')[Symbol.asyncIterator]();
    this.ended = new Promise((resolve) => {
      this.child.on('error', (error) => resolve({ forfeit: `could not be started: ${error.message}` }));
      this.child.on('exit', (status, signal) =>
        resolve({ forfeit: signal ? `was ended by ${signal}` : `exited with status ${status}` }),
      );
    });
  }

  exchange(line: string, ms: number): Promise<string | Forfeit> {
    this.child.stdin.write(`${line}\n`);
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, ms, { forfeit: 'did not answer in time (is its output flushed?)' });
      void this.readLine()
        .then(resolve, () => resolve({ forfeit: 'closed its output' }))
        .finally(() => clearTimeout(timer));
    });
  }

  kill(): void {
    const { pid, stdin, stdout } = this.child;
    try {
      if (pid !== undefined) process.kill(-pid, 'SIGKILL');
    } catch {
      // The group has gone already, or this system has none.
      this.child.kill('SIGKILL');
    }
    stdin.destroy();
    stdout.destroy();
  }

  /** Reads only on demand, so a program that floods its output is held back by the pipe. */
  private async readLine(): Promise<string | Forfeit> {
    while (!this.unread.includes('\n')) {
      if (this.unread.length > LONGEST_LINE) return this.unread;
      const chunk = await this.chunks.next();
      if (chunk.done) return this.ended;
      this.unread += chunk.value;
    }
    const line = this.unread.slice(0, this.unread.indexOf('\n'));
    this.unread = this.unread.slice(line.length + 1);
    return line;
  }
}
