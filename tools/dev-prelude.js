// `npm run dev` runs this before each start of the server, so that the portal's types follow the schema.
import { isMainThread } from 'node:worker_threads';

if (isMainThread && process.argv.includes('--dev')) {
  await import('./contract/print.ts');
  await import('../apps/portal/generate-client.js');
}
