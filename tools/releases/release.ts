import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gunzipSync, gzipSync } from 'node:zlib';

const FIXTURES = new URL('fixtures/', import.meta.url);

type Part = 'schema.graphql' | 'events.schema.json' | 'events.ndjson' | 'answers.json';

/** What one release stored and offered, kept so that every later one can be held to it. */
export class Release {
  readonly folder: URL;

  constructor(readonly version: string) {
    this.folder = new URL(`${version}/`, FIXTURES);
  }

  static all(): Release[] {
    return readdirSync(FIXTURES).map((version) => new Release(version));
  }

  get backupPath(): string {
    return fileURLToPath(new URL('site.backup', this.folder));
  }

  read(part: Part): string {
    return gunzipSync(readFileSync(new URL(`${part}.gz`, this.folder))).toString();
  }

  write(part: Part, text: string): void {
    writeFileSync(new URL(`${part}.gz`, this.folder), gzipSync(text, { level: 9 }));
  }
}
