import { strongerText, verdictText, whyText } from './advice';

const judged = { fragment: 'REDO', choice: 'E', opponentFragment: 'CHIPS', cost: 0.33 };

test.each([
  [
    { flaw: 'WRONG_HAND', opponentHands: ['ROCK', 'PAPER'] },
    'Blunder, −33% chance',
    'After CHIPS the opponent had only rock and paper, so another hand was better.',
  ],
  [
    { flaw: 'CORNERED', handsAfter: ['PAPER'], cost: 0.1 },
    'Mistake, −10% chance',
    'REDOE leaves only paper for the next round.',
  ],
  [
    { flaw: 'LATER', choice: '_', cost: 0.04 },
    'Inaccuracy, −4% chance',
    'Going on with the word was better than ending it here.',
  ],
  [
    { flaw: 'BLUFF', choice: 'Q', cost: null },
    'Bluff',
    'It loses to a challenge: no word starts with REDOQ.',
  ],
  [
    { flaw: 'BLUFF', fragment: 'QZ', choice: '_', cost: 0 },
    'Bluff',
    'It loses to a challenge: QZ is not a word.',
  ],
])('%j is told as %s', (facts, verdict, why) => {
  expect([verdictText, whyText].map((text) => text({ ...judged, ...facts }))).toEqual([verdict, why]);
});

test('a stronger space is said to end its word', () => {
  const stronger = [
    { letter: 'N', word: 'redone' },
    { letter: '_', word: 'redo' },
  ];
  expect(strongerText({ stronger })).toBe('N as in “redone” or a space to end “redo”');
});
