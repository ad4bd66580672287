// `npm run bench`: measures the site against its peers and baselines, on a private PostgreSQL and Kafka.
import { availableParallelism, cpus, totalmem } from 'node:os';
import { type Prerequisite, privatePostgres, requireAll, runScript, scratchFolder } from '@throwdown/stack';
import { Argument, Command, InvalidArgumentError } from 'commander';
import { describe, type Verdict, verdictOn } from './findings';
import { bracket } from './scenarios/bracket';
import { embedded, startUp } from './scenarios/footprint';
import { fractions } from './scenarios/fractions';
import { type Benchmark, Lab } from './lab';
import { hall } from './scenarios/hall';
import { throughKafka } from './scenarios/kafka';
import { spectators } from './scenarios/spectators';
import { watching } from './scenarios/watching';
import { longLog } from './scenarios/long-log';
import { manyLeagues } from './scenarios/many-leagues';
import { timed, within } from './measure';
import { memory } from './scenarios/memory';
import { pageViews } from './scenarios/page-views';
import { heavy } from './scenarios/heavy';
import { history } from './scenarios/history';
import { leaguePage } from './scenarios/page';
import { tablesOverHttp, throwsOverHttp } from './scenarios/requests';
import { swiss } from './scenarios/swiss';
import { closing, manyMatches, oneMatch } from './scenarios/throws';

const BENCHMARKS: Readonly<Record<string, Benchmark>> = {
  hall,
  spectators,
  watching,
  'page-views': pageViews,
  history,
  heavy,
  memory,
  'one-match': oneMatch,
  'many-matches': manyMatches,
  'many-leagues': manyLeagues,
  'http-throws': throwsOverHttp,
  'http-tables': tablesOverHttp,
  kafka: throughKafka,
  closing,
  'long-log': longLog,
  fractions,
  swiss,
  bracket,
  embedded,
  'start-up': startUp,
  page: leaguePage,
};
const NEEDS: Readonly<Record<string, Prerequisite>> = {
  kafka: 'java',
  page: 'chromium',
  watching: 'chromium',
};

/** Several times what the longest benchmark takes. */
const LIMIT_SECONDS = 300;

function readScale(text: string): number {
  if (Number(text) >= 0.05 && Number(text) <= 1) return Number(text);
  throw new InvalidArgumentError('It must be from 0.05 to 1.');
}

const program = new Command('npm run bench --')
  .addArgument(
    new Argument('[names...]', 'the benchmarks to run; by default, all').choices(Object.keys(BENCHMARKS)),
  )
  .option('--scale <part>', 'shrink sizes and times, for a quick look', readScale, 1)
  .option('--json', 'end with a line of JSON that lists the targets')
  .parse();
const { scale, json } = program.opts<{ scale: number; json?: true }>();
const chosen = Object.entries(BENCHMARKS).filter(
  ([name]) => program.args.length === 0 || program.args.includes(name),
);

await runScript(async (atExit) => {
  requireAll(['postgres', ...chosen.flatMap(([name]) => NEEDS[name] ?? [])]);
  const scratch = scratchFolder();
  atExit(scratch.remove);
  const postgres = await privatePostgres(scratch.path);
  atExit(() => postgres.service.stop());
  await postgres.service.start();
  let lab: Lab | undefined;
  let interrupted = false;
  atExit(() => {
    interrupted = true;
    return lab?.clear();
  });

  const machine = `${availableParallelism()} x ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB`;
  console.log(`${machine}, Node ${process.versions.node}, scale ${scale}. Figures are medians (and ranges).`);
  const verdicts: Verdict[] = [];
  const failed = new Set<string>();
  let running = '';
  const fail = (error: unknown): void => {
    if (interrupted) return;
    console.error(`${running} failed:`, error);
    failed.add(running);
  };
  // What a benchmark leaves in flight when it fails must not cost the others their figures.
  process.on('uncaughtException', fail);
  for (const [name, benchmark] of chosen) {
    if (interrupted) break;
    console.log(`\n${(running = name)}`);
    const own = (lab = new Lab(scratch.path, postgres.url, scale));
    const report = async (): Promise<void> => {
      for await (const finding of benchmark(own)) {
        if (lab !== own) return;
        console.log(describe(finding));
        verdicts.push(...[verdictOn(finding) ?? []].flat());
      }
    };
    const ms = await timed(() =>
      within(LIMIT_SECONDS, 'its end', report())
        .catch(fail)
        .then(() => own.clear()),
    );
    console.log(`  (${Math.round(ms / 1000)} s)`);
  }
  console.log(`\n${verdicts.filter(({ met }) => met).length} of ${verdicts.length} targets met.`);
  if (failed.size > 0) console.log(`Failed: ${[...failed].join(', ')}.`);
  if (json) console.log(JSON.stringify(verdicts));
  return failed.size > 0 ? 1 : 0;
});
