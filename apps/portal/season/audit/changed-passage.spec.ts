import { changedPassage } from './changed-passage';

test.each([
  ['a\nb\nc', 'a\nx\nc', 'b', 'x'],
  ['a\nb\nc', 'x\nb\ny', 'a\nb\nc', 'x\nb\ny'],
  ['a\nc', 'a\n\nb\nc', '', 'b'],
  ['a\na', 'a', 'a', ''],
  ['', 'a\nb', '', 'a\nb'],
  ['a', 'a', '', ''],
])('from %j to %j, %j became %j', (before, after, was, now) => {
  expect(changedPassage(before, after)).toEqual([was, now]);
});
