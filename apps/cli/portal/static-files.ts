import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { extname, join, relative } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import express, { type Express } from 'express';

const COMPRESSIBLE = ['.js', '.css', '.svg', '.json', '.txt', '.webmanifest'];

interface StaticFile {
  readonly type: string;
  readonly caching: string;
  readonly etag: string;
  readonly plain: Buffer;
  readonly gzipped: Buffer | undefined;
}

async function readFolder(folder: string, prefix: string, caching: string): Promise<[string, StaticFile][]> {
  const files: [string, StaticFile][] = [];
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const path = join(entry.parentPath, entry.name);
    const [type, plain] = [extname(path), await readFile(path)];
    const etag = `W/"${createHash('sha256').update(plain).digest('base64url')}"`;
    const gzipped = COMPRESSIBLE.includes(type) ? await promisify(gzip)(plain) : undefined;
    files.push([
      prefix + relative(folder, path).replaceAll('\\', '/'),
      { type, caching, etag, plain, gzipped },
    ]);
  }
  return files;
}

/**
 * Serves the built portal's scripts, styles, fonts and images from memory, and leaves other requests to what is added next.
 * Next would read and compress each again for every phone, and they would wait behind pages.
 */
export async function serveStaticFiles(dir: string): Promise<Express> {
  const files = new Map([
    ...(await readFolder(join(dir, '.next/static'), '/_next/static/', 'public, max-age=31536000, immutable')),
    ...(await readFolder(join(dir, 'public'), '/', 'public, max-age=0')),
  ]);
  return express()
    .disable('x-powered-by')
    .use((request, response, next) => {
      const file = files.get(request.path);
      if (!file || !['GET', 'HEAD'].includes(request.method)) return next();
      const gzipped = request.acceptsEncodings('gzip') && file.gzipped;
      if (gzipped) response.set('content-encoding', 'gzip');
      response
        .type(file.type)
        .vary('accept-encoding')
        .set({ 'cache-control': file.caching, etag: file.etag, 'x-content-type-options': 'nosniff' })
        .send(gzipped || file.plain);
    });
}
