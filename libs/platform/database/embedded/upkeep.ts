import { MB } from '../disk';
import type { Connection } from './connection';

/** Nothing is looked at until this much has been written, so an idle site is left alone. */
const SURVEY_BYTES = MB;
/** One file of the write-ahead log. */
const CHECKPOINT_BYTES = 16 * MB;
/** Work that has found no lull while this much was written goes ahead without one. */
const OVERDUE_BYTES = 32 * MB;

// Cutting a table's file short would wait for the locks of a write that is being made in slices.
const VERBS = { vacuum: 'vacuum (truncate false)', analyze: 'analyze' };

const LOG_SINCE_CHECKPOINT = `select (pg_current_wal_insert_lsn() - redo_lsn)::float8 as bytes from pg_control_checkpoint()`;

// Autovacuum's rules, but with a cap, so that one pass over a large table has little to do. The counts are lost in a
// crash, so a table that has outgrown what is known of it is due too.
const TABLES_DUE = `
  select * from (
    select c.oid::regclass::text as name,
      n_dead_tup > 200 + least(reltuples / 5, 20000) or n_ins_since_vacuum > 1000 + least(reltuples / 5, 20000)
        or age(relfrozenxid) > 200000000 as vacuum,
      schemaname = 'public' and (n_mod_since_analyze > 200 + reltuples / 5
        or (reltuples < 0 and pg_relation_size(c.oid) > 100000)) as analyze
    from pg_stat_all_tables s join pg_class c on c.oid = s.relid
  ) tables where vacuum or tables.analyze`;

/**
 * What PostgreSQL's checkpointer and autovacuum would do, since PGlite runs neither. It is done in small steps, each of
 * one statement, that the server fits in between sessions.
 */
export class Upkeep {
  private steps: string[] = [];
  private surveyedAt = -SURVEY_BYTES;

  constructor(
    private readonly connection: Connection,
    private readonly bytesWritten: () => number,
  ) {}

  get need(): 'NONE' | 'DUE' | 'OVERDUE' {
    const written = this.bytesWritten() - this.surveyedAt;
    if (written >= OVERDUE_BYTES) return 'OVERDUE';
    return this.steps.length > 0 || written >= SURVEY_BYTES ? 'DUE' : 'NONE';
  }

  /** On a full disk only checkpoints go on: they let the log use its files again. Says what it did. */
  async step(diskIsFull: boolean): Promise<string> {
    const text = this.steps.shift();
    if (text === undefined) return this.survey().then(() => 'survey');
    try {
      if (!diskIsFull || text === 'checkpoint') await this.connection.run({ text });
      return text;
    } finally {
      if (this.steps.length === 0) this.surveyedAt = this.bytesWritten();
    }
  }

  private async survey(): Promise<void> {
    const { surveyedAt } = this;
    this.surveyedAt = this.bytesWritten();
    await this.connection.run({ text: 'select pg_stat_force_next_flush()' });
    const tables = await this.connection.run({ text: TABLES_DUE, values: [] });
    const [log] = (await this.connection.run({ text: LOG_SINCE_CHECKPOINT, values: [] })).rows;
    this.steps = [
      ...(Number(log?.['bytes']) >= CHECKPOINT_BYTES ? ['checkpoint'] : []),
      ...tables.rows.flatMap((table) =>
        Object.entries(VERBS).flatMap(([due, verb]) =>
          table[due] ? `${verb} ${String(table['name'])}` : [],
        ),
      ),
    ];
    // What was overdue stays so until its steps are done.
    if (this.steps.length > 0) this.surveyedAt = surveyedAt;
  }
}
