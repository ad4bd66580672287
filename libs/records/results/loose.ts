// Results with no header: cells in any order, or lines such as "14/9/2016 Ann Lee 2-1 Bo Chan".
import type { Row } from '@throwdown/sheets';
import { dayIn } from './days';
import { FIRST_WON, POINTS, SCORE, type Written } from './written';

const LONGEST_LINE = 300;
const WEEKDAY = /^(mon|tues?|wed(nes)?|thur?s?|fri|sat(ur)?|sun)(day)?\.?,? $/i;
const BEAT = / (?:beats?|def\.?|defeated|d\.|bt\.?|won against) /i;
const MET = / (?:vs?\.?|versus|[-–—]|drew with|drew) /i;
const SCORE_INSIDE = /(?:^| )(\(?\d{1,3} ?[-–—:] ?\d{1,3}\)?)(?= |$)/;

function trimmed(text: string): string {
  return text
    .replace(/^[\s,:;*•–—-]+/, '')
    .trim()
    .replace(/[,:;–—-]$/, '')
    .trim();
}

function inLine(row: number, typed: string): Written | undefined {
  const line = typed.slice(0, LONGEST_LINE);
  const date = dayIn(line)?.text ?? '';
  const [before = '', after = ''] = date ? line.split(date) : [line];
  const rest = trimmed(WEEKDAY.test(before) ? after : `${before} ${after}`);
  const [left = '', score = '', right = ''] = rest.split(SCORE_INSIDE);
  const names =
    trimmed(right) && trimmed(left) ? [left, right] : `${left}${right}`.split(BEAT.test(rest) ? BEAT : MET);
  const [first, second, third] = names.map(trimmed);
  if (!first || !second || third !== undefined) return undefined;
  return { row, date, names: [first, second], score: [score], result: BEAT.test(rest) ? FIRST_WON : '' };
}

/** Undefined if the row does not hold two names and nothing odd. With no score, the first is the winner. */
export function writtenIn({ number, cells }: Row): Written | undefined {
  const filled = cells.filter((cell) => cell && !/^(vs?\.?|[-–—:])$/i.test(cell));
  const date = filled.find((cell) => /\d/.test(cell) && !SCORE.test(cell) && dayIn(cell));
  if (filled.length === 1) return inLine(number, filled[0] ?? '');
  const score = filled.filter((cell) => SCORE.test(cell) || POINTS.test(cell));
  const [first, second, third] = filled.filter((cell) => cell !== date && !score.includes(cell));
  if (!first || !second || third !== undefined) return undefined;
  const won = score.length === 0 && !cells.some((cell) => /^vs?\.?$/i.test(cell));
  return { row: number, date: date ?? '', names: [first, second], score, result: won ? FIRST_WON : '' };
}
