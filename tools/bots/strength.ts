// `npm run strength -- classic|word|master|judge [matches] [seed]`: the figures of docs/bots.md, engine.md and sentences.md.
import { estimate, formatTable, type Estimate } from '@throwdown/arena';
import {
  HELD_OUT_PARTNERS,
  playMatch,
  Predictor,
  TUNING_PARTNERS,
  type Entrant,
} from '@throwdown/classic-strategies';
import { loadDictionary } from '@throwdown/dictionary';
import { LinkGrammarJudge, measureJudge } from '@throwdown/grammar';
import { seededRandom } from '@throwdown/random';
import { playWordMatch, WordBot, wordPartner, type WordPlayer } from '@throwdown/word-strategies';
import { measureMaster } from './master';

const [subject, count, seed = '1'] = process.argv.slice(2);
const show = ({ mean, margin }: Estimate): string => `${mean.toFixed(1)} ± ${margin?.toFixed(1) ?? '?'}`;
const times = <T>(length: number, each: (index: number) => T): T[] =>
  Array.from({ length }, (_, index) => each(index));

function classic(title: string, partners: Readonly<Record<string, Entrant>>, matches: number): void {
  const before = process.cpuUsage();
  const results = Object.entries(partners).map(([name, partner]) => ({
    name,
    scores: times(matches, (match) =>
      playMatch(
        new Predictor(seededRandom(seed, name, match)),
        partner(seededRandom(seed, match, name)),
        1000,
      ),
    ),
  }));
  const cpuMs = process.cpuUsage(before).user / 1000 / matches / results.length;
  const rows = results.map(({ name, scores }) => [name, show(estimate([scores]))]);
  const all = estimate(results.map(({ scores }) => scores));
  console.log(
    formatTable([[title, 'Score'], ...rows, ['All', show(all)], ['CPU ms a match', cpuMs.toFixed(0)]]),
    '\n',
  );
}

function word(matches: number): void {
  const dictionary = loadDictionary();
  const [beginner, regular, expert] = [
    new WordBot('BEGINNER', dictionary),
    new WordBot('REGULAR', dictionary),
    new WordBot('EXPERT', dictionary),
  ];
  const row = (bot: WordBot, name: string, opponent: WordPlayer): (string | number)[] => {
    const random = seededRandom(seed, bot.level, name);
    const played = times(matches, () => playWordMatch({ bot, opponent }, 5, dictionary, random));
    return [
      `${bot.level} v ${name}`,
      show(estimate([played.map(({ outcome }) => (outcome?.winnerId === 'bot' ? 100 : 0))])),
      played.filter(({ outcome }) => outcome?.ending === 'CHALLENGE' && outcome.winnerId !== 'bot').length,
      Math.max(...played.map(({ rounds }) => rounds.size)),
    ];
  };
  const partners = ['random-legal', 'best-response', 'class-response'] as const;
  console.log(
    formatTable([
      ['First to 5', 'Won, %', 'Challenges lost', 'Most rounds'],
      ...partners.map((name) => row(expert, name, wordPartner(name, expert))),
      ...[beginner, regular, expert].map((opponent) => row(expert, opponent.level, opponent)),
      row(regular, beginner.level, beginner),
    ]),
  );
}

async function judge(): Promise<void> {
  for (const part of ['tuning', 'held-out'] as const) {
    const measured = await measureJudge(new LinkGrammarJudge({ timeoutMs: 120_000 }), part);
    for (const [kind, { cases, wrong }] of Object.entries(measured)) {
      console.log(`${part} ${kind}: ${wrong.length} of ${cases} wrong`, wrong);
    }
  }
}

if (subject === 'classic') {
  classic('Tuning partners', TUNING_PARTNERS, Number(count ?? 10));
  classic('Held-out partners', HELD_OUT_PARTNERS, Number(count ?? 10));
} else if (subject === 'word') word(Number(count ?? 2000));
else if (subject === 'master') measureMaster(Number(count ?? 4000), seed);
else if (subject === 'judge') await judge();
else {
  console.error('Usage: npm run strength -- classic|word|master|judge [matches] [seed]');
  process.exitCode = 1;
}
