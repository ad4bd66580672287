import { formatDividend, gridOf, type Match } from '@throwdown/referee';
import { toCsv } from '@throwdown/sheets';
import type { Heading } from './heading';

const INITIALS: Record<string, string> = { ROCK: 'R', PAPER: 'P', SCISSORS: 'S' };

/** A match as CSV that `readRecord` reads back to the same rounds. It holds nothing that is sealed. */
export function writeRecord(
  match: Match,
  about: Pick<Heading, 'title' | 'coordinator' | 'startedOn' | 'endedOn'>,
  nameOf: (playerId: string) => string,
): string {
  const { target, throws, defence } = match.terms.settings;
  const heading = [
    about.title && `Title: ${about.title}`,
    `Game: ${match.game.name}`,
    about.startedOn && `Played: ${about.startedOn} to ${about.endedOn}`,
    about.coordinator && `Coordinator: ${about.coordinator}`,
    target && `Target: ${target}`,
    throws && `Throws: ${throws}`,
    defence === 'AUTOMATIC' && 'Defence: automatic',
    !match.terms.rated && 'Unrated',
  ].filter((line) => typeof line === 'string');

  const grid = gridOf(match);
  const width = grid.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const dividends = match.rounds
    .toArray()
    .flatMap(({ dividend }) => (dividend ? formatDividend(dividend) : []));
  return toCsv([
    ...heading.map((line) => [line]),
    [],
    ['Name', ...Array.from({ length: width }, (_, index) => index + 1)],
    ...grid.map(({ playerId, cells }) => [
      nameOf(playerId),
      ...cells.map((cell, index) => (index < match.rounds.size && INITIALS[cell ?? '']) || cell),
    ]),
    ...(dividends.length > 0 ? [['Ratings Dividend', ...dividends]] : []),
  ]);
}
