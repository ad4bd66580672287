import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { closeSync, existsSync, openSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

const START_LIMIT_MS = 180_000;
const STOP_LIMIT_MS = 30_000;

export interface ServiceDefinition {
  readonly name: string;
  readonly command: readonly [string, ...string[]];
  readonly options?: Pick<SpawnOptions, 'cwd' | 'env' | 'uid' | 'gid'>;
  /** The file that its output is added to. Without one it writes to our own output. */
  readonly logFile?: string;
  /** What it logs once it can be used, or a probe. */
  readonly ready: RegExp | (() => Promise<boolean>);
  /** What it logs when it cannot start yet but soon will. */
  readonly tooSoon?: RegExp;
  readonly stopSignal?: 'SIGTERM' | 'SIGINT';
  /** A kill leaves something of it outside its folder, such as shared memory. */
  readonly littersIfKilled?: boolean;
}

/** A program that can be started, stopped, killed, frozen and started again, and that never outlives us. */
export class Service {
  private running?: { child: ChildProcess; exit: Promise<number | null> };
  private retired = false;

  constructor(private readonly definition: ServiceDefinition) {}

  get name(): string {
    return this.definition.name;
  }

  get pid(): number | undefined {
    return this.running?.child.pid;
  }

  /** All that it has logged, over every start. */
  output(): string {
    const { logFile } = this.definition;
    return logFile && existsSync(logFile) ? readFileSync(logFile, 'utf8') : '';
  }

  async start(): Promise<void> {
    const { name, ready, tooSoon } = this.definition;
    if (this.retired) throw new Error(`${name} has been ended for good.`);
    const deadline = Date.now() + START_LIMIT_MS;
    const before = this.output().length;
    const logged = (): string => this.output().slice(before);
    if (!this.running) this.spawn();
    while (Date.now() < deadline) {
      await sleep(100);
      if (!this.running) {
        if (!tooSoon?.test(logged())) break;
        return this.start();
      }
      if (ready instanceof RegExp ? ready.test(logged()) : await ready()) return;
    }
    await this.kill();
    throw new Error(`${name} did not start.\n${logged().split('\n').slice(-15).join('\n')}`.trim());
  }

  /** Asks it to stop, and kills it if it will not. Gives its exit status, or null if a signal ended it. */
  async stop(): Promise<number | null> {
    this.running?.child.kill(this.definition.stopSignal);
    this.thaw();
    const impatience = setTimeout(() => void this.kill(), STOP_LIMIT_MS);
    const status = await this.exited();
    clearTimeout(impatience);
    return status;
  }

  /** kill -9. */
  async kill(): Promise<void> {
    this.running?.child.kill('SIGKILL');
    await this.exited();
  }

  /** Ends it as fast as is tidy, and for good: a restart that is under way fails. */
  async retire(): Promise<void> {
    this.retired = true;
    await (this.definition.littersIfKilled ? this.stop() : this.kill());
  }

  freeze(): void {
    this.running?.child.kill('SIGSTOP');
  }

  thaw(): void {
    this.running?.child.kill('SIGCONT');
  }

  async exited(): Promise<number | null> {
    return this.running ? this.running.exit : null;
  }

  private spawn(): void {
    const { command, options, logFile, stopSignal = 'SIGTERM' } = this.definition;
    const [program, ...args] = command;
    const log = logFile ? openSync(logFile, 'a', 0o600) : 'inherit';
    // Detached, so that Ctrl-C reaches only us and we can stop the services in order.
    const child = spawn(program, args, { ...options, detached: true, stdio: ['ignore', log, log] });
    if (log !== 'inherit') closeSync(log);
    const dismiss = stopWhenWeDie(child, stopSignal);
    const exit = new Promise<number | null>((resolve) => {
      child.once('exit', resolve).once('error', () => resolve(null));
    }).finally(() => {
      dismiss();
      this.running = undefined;
    });
    this.running = { child, exit };
  }
}

/** A shell waits on a pipe from us. However we die, the pipe closes, and it stops the child. */
function stopWhenWeDie(child: ChildProcess, signal: string): () => void {
  const script = 'read _ || { kill -s "$1" "$2"; kill -s CONT "$2"; }';
  const watchdog = spawn('/bin/sh', ['-c', script, 'watchdog', signal.slice(3), String(child.pid)], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  return () => watchdog.kill('SIGKILL');
}
