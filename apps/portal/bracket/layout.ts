import type { BracketFixtureFragment, BracketRoundFragment } from '@/generated/graphql';

type Fixture = BracketFixtureFragment;

/** A fixture, or a player with a bye, across the rows of all that leads to it. */
export interface Cell {
  fixture: Fixture;
  bye?: Fixture['sides'][number];
  /** From 0. */
  row: number;
  rows: number;
  /** How many rows down the middle of the fixture that it leads to is. Undefined if that is not in this tree. */
  drop?: number;
  fed: boolean;
}

export interface Column {
  round: BracketRoundFragment;
  name: string;
  cells: Cell[];
}

export interface Tree {
  rows: number;
  columns: Column[];
}

/** Lays out the fixtures of some sections, each level with the middle of those whose winners it takes. */
function treeOf(rounds: BracketRoundFragment[], sections: Fixture['section'][]): Tree {
  const all = rounds.flatMap((round) => round.fixtures.nodes.map((fixture) => ({ round, fixture })));
  const own = all.filter(({ fixture }) => sections.includes(fixture.section) && !isSpare(fixture));
  const waiting = new Map(own.map((each) => [each.fixture.id, each]));
  const columns = new Map<BracketRoundFragment, Column>();
  let rows = 0;

  function add(round: BracketRoundFragment, name: string, cell: Cell): Cell {
    const column = columns.get(round) ?? { round, name, cells: [] };
    columns.set(round, column);
    column.cells.push(cell);
    if (!cell.bye) column.name = name;
    return cell;
  }

  function place({ round, fixture }: (typeof own)[number]): Cell {
    waiting.delete(fixture.id);
    const row = rows;
    const first =
      fixture.section === 'MAIN' && round.number === 2 && rounds.find(({ number }) => number === 1);
    const feeders = fixture.sides.flatMap((side) => {
      const feeder = waiting.get(side.from?.id ?? '');
      if (feeder) return place(feeder);
      return first && !side.from
        ? add(first, first.name, { fixture, bye: side, row: rows++, rows: 1, fed: false })
        : [];
    });
    if (feeders.length === 0) rows++;
    for (const feeder of feeders) feeder.drop = (row + rows) / 2 - (feeder.row + feeder.rows / 2);
    return add(round, fixture.name, { fixture, row, rows: rows - row, fed: feeders.length > 0 });
  }

  for (const each of own.toSorted((a, b) => b.round.number - a.round.number))
    if (waiting.has(each.fixture.id)) place(each);
  return { rows, columns: [...columns.values()].sort((a, b) => a.round.number - b.round.number) };
}

/** The parts that a bracket has, by name. */
export function treesOf(rounds: BracketRoundFragment[]): [string, Tree][] {
  return Object.entries({
    bracket: treeOf(rounds, ['MAIN', 'GRAND_FINAL', 'RESET']),
    'losers’ bracket': treeOf(rounds, ['LOSERS']),
    'third place': treeOf(rounds, ['THIRD_PLACE']),
  }).filter(([, tree]) => tree.rows > 0);
}

function isSpare({ section, status }: Fixture): boolean {
  return section === 'RESET' && status === 'CANCELLED';
}

/** The fixture that a player is in or waits for, or else their last. */
export function ownFixtureId(
  rounds: BracketRoundFragment[],
  playerId: string | undefined,
): string | undefined {
  const own = rounds
    .flatMap(({ fixtures }) => fixtures.nodes)
    .filter(({ sides }) => sides.some(({ player }) => player && player.id === playerId));
  return (own.find(({ status }) => status === 'PLAYING' || status === 'SCHEDULED') ?? own.at(-1))?.id;
}
