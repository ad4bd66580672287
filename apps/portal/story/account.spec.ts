import { accountOf } from './account';

/** Such as `7 2x 2x`: rock, paper and scissors, with an x for a camp that went out. */
function round(number, playerCount, thrown, winnerChoice) {
  const camps = thrown
    .split(' ')
    .map((camp, at) => ({
      choice: ['ROCK', 'PAPER', 'SCISSORS'][at],
      count: parseInt(camp),
      out: camp.endsWith('x'),
    }))
    .filter(({ count }) => count > 0);
  const outCount = camps.reduce((left, { count, out }) => (out ? left : left - count), playerCount);
  return { number, playerCount, camps, outCount, winnerChoice };
}
const told = (rounds, turningPoint) =>
  accountOf({ rounds, turningPoint }, 'TJ').map((sentence) => sentence.replace(/\p{Cf}/gu, ''));

test('those who did not throw are counted, and a last round that turned the game is told once', () => {
  const rounds = [round(1, 14, '7 2x 2x', 'ROCK'), round(2, 7, '5x 1 0', 'PAPER')];
  expect(told(rounds, { round: 2, kind: 'UPSET' })).toEqual([
    'It opened with 7 on rock, 2 on paper and 2 on scissors, while 3 did not throw.',
    'The game turned in its last round, when TJ alone threw paper, put out 5 on rock and outlasted 1 who did not throw.',
  ]);
});

test('an earlier turn is told before the end', () => {
  const rounds = [
    round(1, 7, '5x 2 0', 'PAPER'),
    round(2, 2, '2 0 0', 'ROCK'),
    round(3, 2, '1x 1 0', 'PAPER'),
  ];
  expect(told(rounds, { round: 1, kind: 'UPSET' }).slice(1)).toEqual([
    'The game turned in round 1, when 2 on paper put out 5 on rock.',
    'Nobody went out in 1 round of the 3.',
    'In round 3, TJ threw paper and put out 1 on rock.',
  ]);
});
