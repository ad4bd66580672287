// Gets a clone ready: installs the dependencies unless they are current, and with `build` builds what changed.
// It runs before anything is installed, so it is plain JavaScript and imports only from Node.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function fail(message) {
  console.error(message);
  process.exit(1);
}

function checkNode() {
  const oldest = readJson('package.json').engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(oldest, 'en', { numeric: true }) < 0) {
    fail(`Throwdown needs Node ${oldest} or later, and this is ${process.version}: see https://nodejs.org.`);
  }
}

function isInstalled() {
  // npm writes this record last, so an interrupted install has none.
  const record = 'node_modules/.package-lock.json';
  if (!existsSync(record)) return false;
  const installed = readJson(record).packages;
  return Object.entries(readJson('package-lock.json').packages).every(
    ([path, wanted]) =>
      path === '' || wanted.optional || wanted.devOptional || installed[path]?.version === wanted.version,
  );
}

function step(title, command) {
  // On stderr, since `npm pack` prints its result on stdout.
  console.error(`${title}...`);
  const { status, output } = spawnSync(command, { shell: true, encoding: 'utf8', maxBuffer: 2 ** 28 });
  if (status !== 0) fail(`${output?.join('') ?? ''}\n${command} failed: see above.`);
}

const task = process.argv[2];
// npm runs `prepare` to make a package from a checkout or a git URL, and also after `npm ci`, which needs no build.
if (task === 'prepare' && process.env.npm_command === 'ci') process.exit();

checkNode();
if (!isInstalled()) {
  step('Installing dependencies', 'npm ci --include=dev --ignore-scripts --no-dry-run --no-global');
}
if (task === 'build' || task === 'prepare')
  step('Building, which takes a few minutes the first time', 'nx run-many -t build --output-style=static');
