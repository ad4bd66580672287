import { getRandomValues } from 'node:crypto';
import { Agent } from 'node:http';
import { exchange, loadPage } from './http';
import { check } from '../measure';
import { portalOperation } from './portal-operations';
import { TabSocket, type Wanted } from './tab-socket';

/** As many as a browser opens to one site. */
const CONNECTIONS = 6;
const NAMES_SHOWN = { phone: 12, wall: 200 };
/** What a page's own markup has a browser fetch. */
const ASSET = /<(?:script src|link [^>]*?href)="(\/_next\/static\/[^"]+)"(?![^>]*noModule)/g;

export interface TabOptions {
  /** Of a player of the league who is not an organizer. They take a seat in whatever they open. */
  readonly token?: string;
  /** The big screen, signed out. */
  readonly wall?: boolean;
  /** Is told of all that the tab sends. */
  readonly spy?: { request(method: string, path: string, body?: string): void; message(text: string): void };
}

/**
 * Does to the site what a browser does that shows an open game or a match, with the portal's own operations.
 * apps/portal-e2e/emulated-tab.full.spec.ts holds it to that.
 */
export class Tab {
  private readonly agent = new Agent({ keepAlive: true, maxSockets: CONNECTIONS });
  private readonly headers: Record<string, string>;
  private connected?: TabSocket;

  /** An open game's match has the same `id`. */
  constructor(
    private readonly url: string,
    private readonly page: 'offers' | 'matches',
    private readonly id: string,
    private readonly options: TabOptions = {},
  ) {
    this.headers = options.token ? { cookie: `throwdown_session=${options.token}` } : {};
  }

  get socket(): TabSocket {
    if (!this.connected) throw new Error('The tab is not listening.');
    return this.connected;
  }

  /** Fetches the page, and its scripts and styles as a browser with an empty cache does. */
  async load(): Promise<void> {
    const { agent, headers, options } = this;
    const path = `${options.wall ? '/screen' : ''}/${this.page}/${this.id}`;
    options.spy?.request('GET', path);
    const html = await loadPage(new URL(path, this.url), '</html>', { agent, headers });
    const assets = new Set([...html.matchAll(ASSET)].map(([, asset = '']) => asset));
    await Promise.all(
      [...assets].map(async (asset) => {
        options.spy?.request('GET', asset);
        const { status } = await exchange(new URL(asset, this.url), {
          agent,
          headers: { ...headers, 'accept-encoding': 'gzip' },
        });
        check(status === 200, `${asset} to have status 200, not ${status}`);
      }),
    );
  }

  /** Opens the page's subscriptions, and from then on follows the game from its start to its end. */
  async listen(): Promise<void> {
    const headers = { ...this.headers, origin: this.url };
    const socket = await TabSocket.connect(this.url, headers, (text) => this.options.spy?.message(text));
    this.connected = socket;
    socket.onUpdate((name) => {
      if (name === 'OfferSeats' || name === 'MatchBoard') socket.follow(this.wanted());
    });
    socket.follow(this.wanted());
    await socket.settled();
  }

  join(): Promise<void> {
    return this.mutate('OfferAccept', { offerId: this.id });
  }

  throw(round: number, choice: string): Promise<void> {
    return this.mutate('ThrowSubmit', { matchId: this.id, round, choice });
  }

  /** Waits until so many rounds have been revealed. */
  reveals(round: number): Promise<void> {
    return this.socket.shows('MatchBoard', `"closedRoundCount":${round},`);
  }

  close(): void {
    this.connected?.close();
    this.agent.destroy();
  }

  private wanted(): Wanted {
    const { socket, id } = this;
    const { token, wall = false } = this.options;
    const [offer, match] = [{ offerId: id }, { matchId: id }];
    const OfferOwn = this.page === 'offers' && token !== undefined && offer;
    const framed = !wall && token !== undefined && {};
    const masthead = { MoveCountLive: framed, NoticesLive: framed };
    if (this.page === 'offers' && !socket.holds('OfferSeats', '"status":"STARTED"'))
      return {
        OfferSeats: { ...offer, names: wall ? NAMES_SHOWN.wall : NAMES_SHOWN.phone },
        OfferOwn,
        ...masthead,
      };

    const says = (text: string): boolean =>
      socket.holds('MatchBoard', text) || socket.holds('OfferSeats', text);
    const [over, talks] = [says('"finished":true'), !wall && says('"game":"DIPLOMATIC_RPS"')];
    return {
      OfferOwn,
      ...masthead,
      MatchBoard: match,
      MatchPulse: !over && match,
      MatchOwn: token !== undefined && match,
      Awaited: wall && !over && says('"game":"DIPLOMATIC_RPS"') && match,
      MatchPresence: token !== undefined && match,
      Floor: talks && match,
      PrivateTalk: talks && token !== undefined && { ...match, inTeams: false },
      MatchVerified: over && !wall && match,
      MatchRatings: over && match,
      Rematch: over && token !== undefined && match,
    };
  }

  private async mutate(name: string, input: object): Promise<void> {
    const idempotencyKey = getRandomValues(new Uint32Array(4)).join('-');
    const body = JSON.stringify({
      query: portalOperation(`${name}Mutation`),
      variables: { input: { ...input, idempotencyKey } },
    });
    const headers = { ...this.headers, origin: this.url, 'content-type': 'application/json' };
    this.options.spy?.request('POST', '/graphql', body);
    const answer = await exchange(
      new URL('/graphql', this.url),
      { method: 'POST', agent: this.agent, headers },
      body,
    );
    check(
      answer.text().includes('"userErrors":[]'),
      `${name} to be carried out, and got ${answer.text().slice(0, 300)}`,
    );
  }
}
