// A check that cannot fail proves nothing, so each is shown evidence of what it is there to find.
import { type CloudEvent, cloudEventType } from '@throwdown/event-log';
import { CHECKS, type Evidence } from './checks';
import { readOptions } from './options';
import { KINDS } from './plan';

const ROUND = { matchId: 'm', round: 1 };
const THROW = { ...ROUND, playerId: 'ann', choice: 'ROCK', commitment: 'c1' };

const log = (
  [
    ['MatchStarted', {}],
    ['RoundOpened', ROUND],
    ['DeadlineSet', { deadline: new Date(10_000).toISOString() }],
    ['ThrowSealed', THROW],
    ['ThrowRevealed', THROW],
    ['PlayerEliminated', { ...ROUND, playerId: 'bo', cause: 'NO_THROW' }],
    ['RoundClosed', ROUND],
    ['MatchEnded', {}],
  ] as const
).map(([type, data], index) => {
  const place = { id: `e-${index + 1}`, source: '/leagues/l', subject: 'match/m' };
  return {
    ...place,
    type: cloudEventType(type),
    recordedtime: new Date(0).toISOString(),
    data,
  } as CloudEvent;
});
const topic = log.map((event) => ({ key: 'l', value: JSON.stringify(event) }));

const SOUND: Evidence = {
  ledger: {
    throws: [THROW],
    downtimes: [
      { since: 4000, until: 5000 },
      { since: 0, until: 9000, leagueId: 'another' },
    ],
  },
  log,
  topic: [...topic, ...topic],
  anteRatings: [['2/3', '-1/3', '-1/3']],
  liveRows: ['a', 'b'],
  rebuiltRows: ['b', 'a'],
  verdicts: [{ status: 0, stdout: 'All holds.', stderr: '' }],
};

const named = (type: string) => (event: CloudEvent) => event.type === cloudEventType(type);
const without = (type: string) => ({ log: log.filter((event) => !named(type)(event)), topic: null });
const twice = (type: string) => ({ log: [...log, ...log.filter(named(type))] });
const ledger = (part: object) => ({ ledger: { ...SOUND.ledger, ...part } });
const problemsIn = (evidence: Evidence) => Object.values(CHECKS).flatMap((check) => check(evidence) ?? []);

test('duplicates on the topic, a brief outage and one in another league are no problem', () => {
  expect(problemsIn(SOUND)).toEqual([]);
});

test.each<[string, Partial<Evidence>, string]>([
  ['a lost throw', without('ThrowSealed'), 'throw c1 of player ann in round 1 of match m is not in the log'],
  ['a throw taken twice', twice('ThrowSealed'), 'one too many'],
  ['a changed throw', ledger({ throws: [{ ...THROW, choice: 'PAPER' }] }), 'did not count'],
  ['an unsent event', { topic: topic.slice(1) }, 'e-1 is not on the topic'],
  ['a stray event', { topic: [...topic, { key: 'l', value: '{"id":"e-9"}' }] }, "is not the log's"],
  ['a round closed twice', twice('RoundClosed'), 'closed twice'],
  ['a round left open', without('RoundClosed'), 'never closed'],
  ['a match ended twice', twice('MatchEnded'), 'ended twice'],
  ['a match left open', without('MatchEnded'), 'never ended'],
  ['a timeout in an outage', ledger({ downtimes: [{ since: 8000, until: 12_000 }] }), 'bo was timed out'],
  [
    'a timeout in a stall',
    ledger({ downtimes: [{ since: 0, until: 3000, leagueId: 'l' }] }),
    'bo was timed out',
  ],
  ['ratings out of balance', { anteRatings: [['2/3', '-1/3']] }, 'sum to 1/3'],
  ['a row applied twice', { liveRows: ['a', 'b', 'b'] }, 'Only live: b'],
  ['a row that was missed', { liveRows: ['a'] }, 'Only rebuilt: b'],
  ['a failed verify', { verdicts: [{ status: 1, stdout: 'Does not hold.', stderr: '' }] }, 'Does not hold'],
])('%s is found', (_, change, problem) => {
  expect(problemsIn({ ...SOUND, ...change })).toEqual([expect.stringContaining(problem)]);
});

test('a seed fixes the plan, which has 100 faults of every kind, or each kind once if short', () => {
  const planOf = (...args: string[]) => readOptions(args).plan;
  expect(planOf('--seed', '1')).toEqual(planOf('--seed', '1'));
  expect(planOf('--seed', '1')).not.toEqual(planOf('--seed', '2'));
  expect(planOf('--seed', '1')).toHaveLength(100);
  expect(new Set(planOf('--seed', '1'))).toEqual(new Set(KINDS));
  const covered = ['leader', 'silent-database', 'silent-broker'];
  expect(planOf('--short').toSorted()).toEqual(KINDS.filter((kind) => !covered.includes(kind)).sort());
});
