import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Platform } from '@throwdown/runtime';
import { addressOf, type Trust, trustedProxies } from './http/address';
import { type Allowances, openAllowances } from './limits/allowances';
import type { Context } from './context';
import { contextMaker, type Identify, type Watcher } from './context-maker';
import { tokenOf } from './http/credentials';
import { BASE_COST } from './limits/limits';
import type { WaitsOn } from './own-writes';

interface Admission {
  readonly response?: ServerResponse;
  readonly authorization?: string | undefined;
  readonly cost?: number;
  readonly forCalendar?: boolean;
}

/** The one way in for HTTP and WebSocket alike: it finds who is asking, and whether they may ask just now. */
export class Gate {
  readonly trust: Trust;
  readonly allowances: Allowances;
  private readonly makeContext: ReturnType<typeof contextMaker>;

  constructor(
    private readonly platform: Platform,
    identify: Identify,
    waitsOn?: WaitsOn,
  ) {
    this.trust = trustedProxies(platform.settings);
    this.allowances = openAllowances(platform);
    this.makeContext = contextMaker(platform, identify, waitsOn);
  }

  /** Throws a GraphQLError if the caller is past their rate. A socket names its `authorization` itself. */
  async admit(
    request: IncomingMessage,
    { response, authorization, cost = BASE_COST, forCalendar = false }: Admission,
  ): Promise<Context> {
    const token = tokenOf(request, this.platform.settings, authorization);
    const position = request.headers['throwdown-position']?.toString();
    const context = this.makeContext({
      token,
      address: addressOf(request, this.trust),
      userAgent: request.headers['user-agent'],
      response,
      position,
      forCalendar,
    });
    (await this.allowances(context))?.admit(cost);
    return context;
  }

  /** For work that several share, each of whom has been admitted. */
  signedOut(watcher: Watcher): Context {
    return this.makeContext({ token: null, address: '', ...watcher });
  }
}
