import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { Environment } from '@throwdown/settings';
import { freePort } from './ports';
import { scratchFolder } from './scratch';
import type { Service } from './service';
import { THROWDOWN, throwdownService, urlOf } from './throwdown';

export interface Outcome {
  readonly status: number;
  readonly stdout: string;
  readonly stderr: string;
}

export interface Process {
  readonly url: string;
  readonly port: string;
  readonly service: Service;
}

/** A folder in which a spec runs the built program, as whoever runs a site would. */
export class Machine {
  private readonly scratch = scratchFolder();
  private readonly services: Service[] = [];
  private readonly closing = new AbortController();

  constructor(private readonly program = THROWDOWN) {}

  path(name: string = randomUUID()): string {
    return join(this.scratch.path, name);
  }

  /** Starts a process that stays up, and waits until it is ready. */
  async start(command: string, settings: Environment): Promise<Process> {
    const port = settings['PORT'] ?? String(await freePort());
    const env = { ...this.environment(settings), PORT: port };
    const service = throwdownService({
      args: command.split(' '),
      env,
      logFile: this.path(`${command.split(' ')[0]}-${randomUUID()}.log`),
      program: this.program,
    });
    await this.adopt(service);
    return { url: urlOf(env), port, service };
  }

  /** Starts a service, such as a database, that is to end with this machine's own processes. */
  async adopt(service: Service): Promise<void> {
    this.closing.signal.throwIfAborted();
    this.services.push(service);
    await service.start();
  }

  /** Runs a command to its end. */
  run(args: readonly string[], settings: Environment = {}): Promise<Outcome> {
    const env = { NODE_ENV: 'production', ...this.environment(settings) } as const;
    return new Promise((resolve) => {
      const options = { env, cwd: this.scratch.path, timeout: 120_000, signal: this.closing.signal };
      execFile(process.execPath, [this.program, ...args], options, (error, stdout, stderr) =>
        resolve({ status: error ? Number(error.code ?? -1) : 0, stdout, stderr }),
      );
    });
  }

  /** What a command that must succeed prints. */
  async output(args: readonly string[], settings: Environment = {}): Promise<string> {
    const { status, stdout, stderr } = await this.run(args, settings);
    if (status !== 0) throw new Error(`throwdown ${args.join(' ')} ended with ${status}: ${stderr}`);
    return stdout;
  }

  /** All that its processes have logged. */
  logs(): string {
    return this.services.map((service) => service.output()).join('');
  }

  async killAll(): Promise<void> {
    await Promise.all(this.services.map((service) => service.kill()));
  }

  /** Ends all that runs, and starts nothing more. */
  async close(): Promise<void> {
    this.closing.abort();
    await Promise.all(this.services.map((service) => service.retire()));
  }

  async dispose(): Promise<void> {
    await this.close();
    this.scratch.remove();
  }

  private environment(settings: Environment): Environment {
    return { PATH: process.env['PATH'], DATA_DIR: this.path('data'), RATE_LIMITS: 'off', ...settings };
  }
}

/** The sum of a metric over its labels. */
export async function metric({ url }: Pick<Process, 'url'>, name: string): Promise<number> {
  const text = await (await fetch(`${url}/metrics`)).text();
  const values = [...text.matchAll(new RegExp(`^${name}(?:\\{.*\\})? (\\S+)$`, 'gm'))];
  if (values.length === 0) throw new Error(`There is no metric ${name}.`);
  return values.reduce((sum, [, value]) => sum + Number(value), 0);
}
