import { type messages, type PGlite, protocol } from '@electric-sql/pglite';
import { LRUCache } from 'lru-cache';
import { camelCase } from '../naming';
import type { Outcome, Step } from './messages';

const { serialize } = protocol;
const INT8 = 20;
const SYNC = serialize.sync();
const EXECUTE = serialize.execute({});

const STATEMENTS_KEPT = 300;
// PostgreSQL plans a prepared statement's first five runs for their own values, and may then settle on one plan.
const UNSETTLED_RUNS = 6;
// It keeps that plan until the tables are analyzed, which may wait for a lull as they grow. So a statement is prepared
// anew if it has become slow, when planning is the lesser cost anyway, and in any case now and then.
const SLOW_MS = 5;
const RUNS_PER_PLAN = 500;
const CHANGES_SCHEMA = /^(CREATE|ALTER|DROP|DISCARD)/;

interface Prepared {
  readonly name: string;
  readonly parameterTypes: readonly number[];
  readonly columns: readonly { readonly key: string; readonly parse: (text: string) => unknown }[];
  runs: number;
}

/**
 * Runs statements on PGlite by the wire protocol, each prepared once. PGlite's own `query` parses, describes and
 * plans every time, in six calls into WebAssembly.
 */
export class Connection {
  private readonly prepared = new LRUCache<string, Prepared>({
    max: STATEMENTS_KEPT,
    dispose: ({ name }) => this.closing.push(serialize.close({ type: 'S', name })),
  });
  private readonly closing: Uint8Array[] = [];
  private named = 0;
  private schemaChanging = false;

  constructor(private readonly pglite: PGlite) {}

  get inTransaction(): boolean {
    return this.pglite.isInTransaction();
  }

  async run({ text, values }: Step): Promise<Outcome> {
    try {
      return values
        ? await this.execute(text, values)
        : this.read(await this.exchange(serialize.query(text)));
    } catch (error) {
      throw Object.assign(error as Error, { query: text, params: values });
    } finally {
      // A prepared statement's columns are fixed, and a change of schema can alter them again by being rolled back.
      if (this.schemaChanging) this.prepared.clear();
      this.schemaChanging &&= this.pglite.isInTransaction();
    }
  }

  async rollBack(): Promise<void> {
    if (this.pglite.isInTransaction()) await this.run({ text: 'rollback' });
  }

  private async execute(text: string, values: readonly unknown[]): Promise<Outcome> {
    const statement = this.prepared.get(text) ?? (await this.prepare(text));
    const bind = serialize.bind({
      statement: statement.name,
      values: values.map((value, index) => this.encode(value, statement.parameterTypes[index])),
    });
    const began = performance.now();
    const answers = await this.exchange(bind, EXECUTE);
    const slow = performance.now() - began > SLOW_MS && text !== 'commit';
    if (++statement.runs > (slow ? UNSETTLED_RUNS : RUNS_PER_PLAN)) this.prepared.delete(text);
    return this.read(answers, statement.columns);
  }

  private async prepare(text: string): Promise<Prepared> {
    const name = `s${++this.named}`;
    const answers = await this.exchange(
      serialize.parse({ name, text }),
      serialize.describe({ type: 'S', name }),
    );
    const parameters = answers.find(({ name }) => name === 'parameterDescription');
    const row = answers.find(({ name }) => name === 'rowDescription');
    const statement: Prepared = {
      name,
      parameterTypes: (parameters as messages.ParameterDescriptionMessage).dataTypeIDs,
      columns: ((row as messages.RowDescriptionMessage | undefined)?.fields ?? []).map(
        ({ name, dataTypeID }) => ({
          key: camelCase(name),
          parse: dataTypeID === INT8 ? Number : (this.pglite.parsers[dataTypeID] ?? String),
        }),
      ),
      runs: 0,
    };
    this.prepared.set(text, statement);
    return statement;
  }

  private encode(value: unknown, type = 0): string | null {
    if (value === null || value === undefined) return null;
    try {
      return (this.pglite.serializers[type] ?? String)(value);
    } catch {
      // PostgreSQL must be the one to refuse it, or its transaction could commit without this statement.
      return String(value);
    }
  }

  private exchange(...parts: Uint8Array[]): Promise<messages.BackendMessage[]> {
    return this.pglite.execProtocolStream(Buffer.concat([...this.closing.splice(0), ...parts, SYNC]), {
      syncToFs: false,
    });
  }

  private read(answers: readonly messages.BackendMessage[], columns?: Prepared['columns']): Outcome {
    const rows: Outcome['rows'] = [];
    let tag = '';
    for (const answer of answers) {
      if (answer.name === 'commandComplete') {
        tag = (answer as messages.CommandCompleteMessage).text;
        this.schemaChanging ||= CHANGES_SCHEMA.test(tag);
      } else if (answer.name === 'dataRow' && columns) {
        const { fields } = answer as messages.DataRowMessage;
        const row: Record<string, unknown> = {};
        columns.forEach(({ key, parse }, index) => {
          const cell = fields[index] ?? null;
          row[key] = cell === null ? null : parse(cell);
        });
        rows.push(row);
      }
    }
    return { rows, tag };
  }
}
