import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { newId } from '@throwdown/event-log';
import { freePort, inCheckout, locate, type Scratch, scratchFolder, Service } from '@throwdown/stack';
import { testPostgresUrl } from '@throwdown/test-database';
import { Client, foundLeague, type Person, signUp, type TestLeague, until } from '@throwdown/testing';
import {
  type Browser,
  type BrowserContextOptions,
  chromium,
  type Page,
  type Response,
} from 'playwright-core';

const PROGRAM = inCheckout('dist/throwdown.js');
const STEP_MS = 60_000;

export interface BrowserSiteOptions {
  /** Sends events through the broker that `npm run test:full` started, if it started one. */
  readonly kafka?: boolean;
  readonly demo?: boolean;
  readonly environment?: Readonly<Record<string, string>>;
}

export interface VisitOptions extends BrowserContextOptions {
  /** Who is signed in. */
  readonly as?: Client;
  /** Is given the page before it loads anything. */
  readonly prepare?: (page: Page) => void;
}

/** The built program, serving on PostgreSQL (or by itself, on PGlite), and a Chromium to visit it with. */
export class BrowserSite {
  private faults: string[] = [];

  private constructor(
    readonly url: string,
    /** `throwdown serve`, for a spec to stop and start. */
    readonly server: Service,
    private readonly browser: Browser,
    private readonly scratch: Scratch,
    private readonly env: NodeJS.ProcessEnv,
  ) {}

  static async start({
    kafka = false,
    demo = false,
    environment,
  }: BrowserSiteOptions = {}): Promise<BrowserSite> {
    const scratch = scratchFolder();
    const port = environment?.['PORT'] ?? (await freePort());
    const url = `http://127.0.0.1:${port}`;
    const env = {
      PATH: process.env['PATH'],
      NODE_ENV: 'production' as const,
      PORT: String(port),
      DATA_DIR: join(scratch.path, 'data'),
      DATABASE_URL: process.env['TEST_DATABASE_URL'] && (await testPostgresUrl()),
      ...(kafka && { KAFKA_BROKERS: process.env['TEST_KAFKA_BROKERS'], KAFKA_TOPIC: `test-${newId()}` }),
      RATE_LIMITS: 'off',
      ...environment,
    };
    const server = new Service({
      name: 'throwdown serve',
      command: [process.execPath, PROGRAM, 'serve', ...(demo ? ['--demo'] : [])],
      options: { env },
      logFile: join(scratch.path, 'serve.log'),
      ready: () =>
        fetch(`${url}/readyz`).then(
          ({ ok }) => ok,
          () => false,
        ),
    });
    const executablePath = process.env['CHROMIUM_PATH'] ?? locate('chromium');
    const [browser] = await Promise.all([chromium.launch({ executablePath }), server.start()]);
    return new BrowserSite(url, server, browser, scratch, env);
  }

  get visitor(): Client {
    return new Client(this.url);
  }

  signUp(name: string): Promise<Person> {
    return signUp(this.url, name);
  }

  league<const Name extends string>(
    names: readonly Name[] = [],
    timeZone?: string,
  ): Promise<TestLeague<Name>> {
    return foundLeague(this.url, names, timeZone);
  }

  /** Runs another `throwdown` command on this site's data, and gives what it prints. */
  async run(...args: string[]): Promise<string> {
    return (await promisify(execFile)(process.execPath, [PROGRAM, ...args], { env: this.env })).stdout;
  }

  /** Opens a page in a browser of its own, and waits until it can be used. */
  async open(path: string, { as, prepare, ...options }: VisitOptions = {}): Promise<Page> {
    const context = await this.browser.newContext({ baseURL: this.url, reducedMotion: 'reduce', ...options });
    context.setDefaultTimeout(STEP_MS);
    if (as?.token) await context.addCookies([{ name: 'throwdown_session', value: as.token, url: this.url }]);
    const page = await context.newPage();
    this.watch(page, options.baseURL ?? this.url);
    this.paceLoads(page, options.javaScriptEnabled !== false);
    prepare?.(page);
    await page.goto(path);
    return page;
  }

  /** Waits until every projection and reactor has handled all that anyone has done. */
  async settle(): Promise<void> {
    await until(async () => {
      const metrics = await (await fetch(`${this.url}/metrics`)).text();
      const lags = [...metrics.matchAll(/^throwdown_consumer_lag_events\S+ (\d+)$/gm)];
      return lags.length > 0 && lags.every(([, events]) => events === '0');
    });
  }

  /** For `afterEach`. Fails if a page threw, broke the content security policy, or asked anything of another site. */
  async closePages(): Promise<void> {
    await Promise.all(this.browser.contexts().map((context) => context.close()));
    const faults = this.faults;
    this.faults = [];
    if (faults.length > 0) throw new Error(faults.join('\n'));
  }

  async stop(): Promise<void> {
    await this.browser.close();
    await this.server.stop();
    this.scratch.remove();
  }

  /**
   * A browser waits only for its own writes, so a page that is not live could be rendered before another's write
   * shows, and stay so. Hence `goto` and `reload` begin once the site has settled, and end when the page can be used.
   */
  private paceLoads(page: Page, hydrates: boolean): void {
    const [goto, reload] = [page.goto.bind(page), page.reload.bind(page)];
    const paced = async (load: () => Promise<Response | null>): Promise<Response | null> => {
      await this.settle();
      const response = await load();
      // Pictures, files and the explorer are not the portal's pages.
      if (hydrates && response?.ok() && (await page.locator('script[src^="/_next/"]').count()) > 0)
        await page.locator('html[data-hydrated]').waitFor();
      return response;
    };
    page.goto = (...args) => paced(() => goto(...args));
    page.reload = (...args) => paced(() => reload(...args));
  }

  private watch(page: Page, origin: string): void {
    const fault = (text: string): void => void this.faults.push(`${page.url()}: ${text}`);
    const own = [origin, this.env['OIDC_ISSUER'] ?? origin].map((url) => new URL(url).host);
    const checkAddress = (address: string): void => {
      const { host } = new URL(address);
      if (host !== '' && !own.includes(host)) fault(`a request left the site, for ${address}`);
    };
    page.on('request', (request) => checkAddress(request.url()));
    page.on('websocket', (socket) => checkAddress(socket.url()));
    page.on('pageerror', (error) => fault(error.message));
    page.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) fault(message.text());
    });
  }
}
