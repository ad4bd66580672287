import { mayBeOnePerson } from './names';

it.each(['S. Reed', 'sam', 'Reed, Samuel', 'Dr Sam J. Reed', 'Sam Reed (2)', 'Sám Reed'])(
  'takes %s for Sam Reed',
  (name) => {
    expect([mayBeOnePerson(name, 'Sam Reed'), mayBeOnePerson('Sam Reed', name)]).toEqual([true, true]);
  },
);

it.each([
  ['Mia Holt', 'Leo Holt'],
  ['Sam Reed', 'Sue Reed'],
  ['Sam Reed', 'Sam Reed Jr'],
  ['Player 1', 'Player 12'],
  ['🪨', '📄'],
])('tells %s from %s', (a, b) => {
  expect([mayBeOnePerson(a, b), mayBeOnePerson(b, a)]).toEqual([false, false]);
});
