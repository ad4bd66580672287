import { readFileSync } from 'node:fs';
import { Run } from '../fixtures/run';
import { FORMATS } from '../formats/formats';
import { feedersOf, isInConflict } from './sources';

const sourcesIn = ({ stage }) => stage.fixtures.map(({ sources }) => sources).toArray();

test('a knockout of any size takes each side from the right winner, and is upcast to the same', () => {
  for (let size = 2; size <= 33; size++) {
    const players = String.fromCharCode(...Array.from({ length: size }, (_, index) => 65 + index));
    const [named, unnamed] = [
      new Run('KNOCKOUT', players, {}, false),
      new Run('KNOCKOUT', players, {}, false),
    ];
    const events = named.decide({ type: 'Start' }).value;
    named.fold(events);
    unnamed.fold(events.map(({ type, data }) => ({ type, data: { ...data, sources: undefined } })));

    expect(sourcesIn(unnamed)).toEqual(events.slice(1).map(({ data }) => data.sources ?? []));
    for (const fixture of named.stage.fixtures) {
      const { round, slot } = fixture;
      expect(feedersOf(named.stage, fixture).map((feeder) => [feeder.round, feeder.slot])).toEqual(
        round === 1 ? [] : [2 * slot - 1, 2 * slot].map((upper) => [round - 1, upper]),
      );
    }
  }
});

// The events, and what is expected of them, come from the code of release 0.1.0.
test('a knockout left half played before fixtures had sources plays on, and can be corrected', () => {
  const stored = readFileSync(new URL('../fixtures/half-played-knockout.ndjson', import.meta.url), 'utf8');
  expect(stored).not.toContain('sources');
  const run = new Run('KNOCKOUT', '', {}, false).fold(
    stored
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  );
  expect(run.do({ type: 'Advance' }).playing).toEqual(['BG', 'CK']);
  expect(run.play('G>B C>K').playing).toEqual(['AE', 'GC']);
  expect(run.play('E>A G>C G>E').table).toBe('1G:4 2E:3 3A:2 3C:2 5B:1 5D:1 5I:1 5K:1 9F:0 9H:0 9J:0');
  expect(FORMATS.KNOCKOUT.champions(run.stage)).toEqual(['G']);

  expect(isInConflict(run.play('K>C').stage, run.fixture('GC'))).toBe(true);
  run.do({ type: 'Replay', fixtureId: run.fixture('GC').id });
  expect([run.playing, run.table]).toEqual([
    ['GK'],
    '1E:3 2A:2 2G:2 2K:2 5B:1 5C:1 5D:1 5I:1 9F:0 9H:0 9J:0',
  ]);
});
