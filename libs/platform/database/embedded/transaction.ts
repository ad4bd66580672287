import { Pace } from '@throwdown/threads';
import type { Transaction, TransactionOptions } from '../database';
import { inSlices } from '../statements';
import type { Lane, Outcome, Request, Step } from './messages';
import { MOST_SLICES, prepareSlice } from './slices';

const BEGIN: Step = { text: 'begin', values: [] };
const COMMIT: Step = { text: 'commit', values: [] };

/** Fewer are soon done as they are. */
const FEWEST_SLICES = 3;
/** Past either of these, repeating what a transaction has written costs more than giving way saves. */
const MOST_REPEATED = { steps: 300, characters: 1_000_000 };
const MAY_WRITE = /^(?!\s*(?:select|with)\b)|\b(?:insert|update|delete|set_config|nextval)\b/i;
const LOCKS = /\bfor (?:no key |key )?(?:update|share)\b|advisory|\block\b/i;

export class DatabaseError extends Error {}

/** What a transaction needs of the client. */
export interface Line {
  newSession(): number;
  /** Throws at once if the request cannot be posted. */
  ask(request: Omit<Request, 'id'>): Promise<Outcome>;
  /** Runs one sliced write at a time. */
  inTurn(write: () => Promise<void>): Promise<void>;
}

/**
 * A transaction on PGlite's one connection. BEGIN and whatever is sent go with the next statement, or with the commit.
 * A divisible one gives the connection up by rolling back, and takes it again by repeating what it had written.
 */
export class EmbeddedTransaction {
  private lane: Lane;
  private divisible: boolean;
  /** Set while it has the connection, or is queued for it. */
  private session: number | undefined;
  private unsent: Step[] = [];
  private readonly slices: Step[][] = [];
  private readonly written: Step[] = [];
  private writtenCharacters = 0;
  private readonly pace = new Pace();
  private asked = 0;
  private answered = 0;
  private divided = false;
  private ended = false;
  private conflict: Error | undefined;

  constructor(
    private readonly line: Line,
    { urgent = false, divisible = false }: TransactionOptions = {},
  ) {
    this.lane = urgent ? 'urgent' : 'transaction';
    this.divisible = divisible;
  }

  async run<T>(work: (tx: Transaction) => Promise<T>): Promise<T> {
    try {
      const value = await work({
        query: async <Row>({ text, values }: Step) => (await this.ask({ text, values })).rows as Row[],
        script: async (text) => void (await this.ask({ text })),
        send: async ({ text, values }) => void this.add({ text, values }),
        sendSlice: async (statements) =>
          void this.slices.push(statements.map(({ text, values }) => this.add({ text, values }))),
        giveWay: () => this.giveWay(),
      });
      if (this.conflict) throw this.conflict;
      this.ended = true;
      await (this.divisible && this.slices.length >= FEWEST_SLICES ? this.commitInSlices() : this.commit());
      return value;
    } catch (error) {
      this.ended = true;
      await this.release();
      throw this.conflict ?? error;
    }
  }

  private add(step: Step): Step {
    if (this.ended) throw new Error('The transaction has ended.');
    if (this.conflict) throw this.conflict;
    this.unsent.push(step);
    return step;
  }

  /** What is unsent stays so if it cannot be posted: the transaction must not go on without it. */
  private post(last: boolean): Promise<Outcome> {
    const steps = this.session === undefined ? [BEGIN, ...this.written, ...this.unsent] : this.unsent;
    const session = this.session ?? this.line.newSession();
    const answer = this.line.ask({ session, lane: this.lane, steps, last });
    this.session = last ? undefined : session;
    this.unsent = [];
    return answer;
  }

  private async ask(step: Step): Promise<Outcome> {
    this.add(step);
    const [steps, opening] = [this.unsent, this.session === undefined];
    const first = this.asked++ === 0;
    // What was read under a further lock would not be read again.
    if (!first && this.divisible && steps.some(({ text }) => LOCKS.test(text))) this.divisible = false;
    if (this.slices.length > 0) this.divisible = false;
    try {
      const outcome = await this.post(false);
      if (opening) this.pace.restart();
      if (this.divisible) this.remember([...steps.slice(0, -1), { ...step, expected: outcome.rows }]);
      return outcome;
    } catch (error) {
      this.divisible = false;
      throw this.blame(error);
    } finally {
      this.answered++;
    }
  }

  private remember(steps: readonly Step[]): void {
    for (const step of steps) {
      if (!MAY_WRITE.test(step.text)) continue;
      this.written.push(step);
      for (const value of step.values ?? []) this.writtenCharacters += String(value).length;
    }
    if (this.written.length > MOST_REPEATED.steps || this.writtenCharacters > MOST_REPEATED.characters)
      this.divisible = false;
  }

  /** Once it has been divided, any failure may come of that. Only running it whole can tell. */
  private blame(cause: unknown): unknown {
    if (!this.divided) return cause;
    const error = new DatabaseError('The transaction could not be done in parts.', { cause });
    return (this.conflict ??= Object.assign(error, { code: '40001' }));
  }

  private async giveWay(): Promise<void> {
    if (!this.pace.due) return;
    const mayRelease = this.divisible && this.answered === this.asked;
    // A rest with the connection in hand would keep others waiting longer.
    if (this.session !== undefined && !mayRelease) return;
    if (this.session !== undefined) await this.divide();
    await this.pace.giveWay();
  }

  private divide(): Promise<void> {
    this.divided = true;
    // From here on, throws go first.
    if (this.lane === 'urgent') this.lane = 'statement';
    return this.release();
  }

  /** A session's last request rolls back whatever it leaves open. */
  private async release(): Promise<void> {
    const { session, lane } = this;
    this.session = undefined;
    if (session !== undefined) await this.line.ask({ session, lane, steps: [], last: true });
  }

  private async commit(): Promise<void> {
    this.unsent.push(COMMIT);
    const { tag } = await this.post(true).catch((error: unknown) => Promise.reject(this.blame(error)));
    // After an error that `work` caught, PostgreSQL answers COMMIT by rolling back.
    if (tag !== 'COMMIT')
      throw Object.assign(new DatabaseError('The transaction was rolled back.'), { code: '25P02' });
  }

  private async commitInSlices(): Promise<void> {
    await this.divide();
    const alone = async (steps: Step[], settle: boolean): Promise<Outcome> =>
      this.line.ask({ session: this.line.newSession(), lane: this.lane, steps, last: true, settle });
    const groups = inSlices(this.slices, Math.ceil(this.slices.length / MOST_SLICES));
    const sliced = new Set(this.slices.flat());
    const rest = [...this.written, ...this.unsent.filter((step) => !sliced.has(step))];
    await this.line.inTurn(async () => {
      try {
        for (const [number, group] of groups.entries()) {
          await alone([BEGIN, ...group.flat(), prepareSlice(number)], false);
          // A throw asks more than once, and would otherwise wait for a slice each time.
          await this.pace.giveWay();
        }
        await alone([BEGIN, ...rest, prepareSlice('last')], true);
      } catch (error) {
        await alone([], true);
        throw this.blame(error);
      }
    });
  }
}
