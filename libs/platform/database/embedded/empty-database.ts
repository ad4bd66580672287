// PostgreSQL's initdb takes over 600 MB in PGlite, more than a whole site. So the build runs it, and a site unpacks the result.
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PGlite } from '@electric-sql/pglite';
import { unzipSync, zipSync } from 'fflate';

/** The files of an empty database, zipped. The bundle has them beside it, and a checkout makes them once. */
export async function emptyDatabaseZip(): Promise<string> {
  if (!import.meta.url.endsWith('.ts'))
    return fileURLToPath(new URL('./empty-database.zip', import.meta.url));
  const root = fileURLToPath(new URL('../../../../package.json', import.meta.url));
  const { dependencies } = JSON.parse(fs.readFileSync(root, 'utf8')) as {
    dependencies: Record<string, string>;
  };
  const file = join(dirname(root), '.cache', `pglite-${dependencies['@electric-sql/pglite']}.zip`);
  if (fs.existsSync(file)) return file;

  fs.mkdirSync(dirname(file), { recursive: true });
  const folder = fs.mkdtempSync(`${file}-`);
  await (await PGlite.create(folder)).close();
  const entries = fs.readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((entry) => {
    const [path, name] = [join(folder, entry), entry.replaceAll('\\', '/')];
    return fs.statSync(path).isFile() ? [name, fs.readFileSync(path)] : [`${name}/`, new Uint8Array()];
  });
  fs.writeFileSync(join(folder, 'zip'), zipSync(Object.fromEntries(entries) as Record<string, Uint8Array>));
  fs.renameSync(join(folder, 'zip'), file);
  fs.rmSync(folder, { recursive: true });
  return file;
}

/** Made under another name first, so that a kill during the first start leaves no half-made database. */
export async function createDatabase(path: string): Promise<void> {
  const draft = `${path}.new`;
  fs.rmSync(draft, { recursive: true, force: true });
  for (const [name, bytes] of Object.entries(unzipSync(fs.readFileSync(await emptyDatabaseZip())))) {
    const [target, isFolder] = [join(draft, name), name.endsWith('/')];
    fs.mkdirSync(isFolder ? target : dirname(target), { recursive: true, mode: 0o700 });
    if (!isFolder) fs.writeFileSync(target, bytes, { mode: 0o600, flush: true });
  }
  fs.renameSync(draft, path);
}
