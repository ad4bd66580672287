import {
  type Entrant,
  overallOf,
  type OverallRow,
  type Row,
  type Sheet,
  sheetAsOf,
  type StageCard,
  type StageLine,
  type StageTable,
  tableOf,
  type Working,
} from '@throwdown/competition';

const FORM_LENGTH = 5;

/** One row of a stage's table. Each figure is worked out only if it is asked for. */
export class Standing {
  constructor(
    private readonly table: StageTable,
    private readonly row: Row<StageCard>,
    /** Its index in the table, which unlike its rank is never shared. */
    readonly place: number,
  ) {}

  get rank(): number {
    return this.row.rank;
  }

  get playerId(): string {
    return this.row.card.playerId;
  }

  get status(): Entrant['status'] {
    return this.row.card.entrant.status;
  }

  get points(): number {
    return this.row.card.points.valueOf();
  }

  get exactPoints(): string {
    return this.row.card.points.toFraction();
  }

  get played(): number {
    return this.wins + this.draws + this.losses;
  }

  get wins(): number {
    return this.sum(({ outcome }) => Number(outcome === 'WIN'));
  }

  get draws(): number {
    return this.sum(({ outcome }) => Number(outcome === 'DRAW'));
  }

  get losses(): number {
    return this.sum(({ outcome }) => Number(outcome === 'LOSS'));
  }

  get scoreFor(): number {
    return this.sum((line) => line.scoreFor ?? 0);
  }

  get scoreAgainst(): number {
    return this.sum((line) => line.scoreAgainst ?? 0);
  }

  get decidedBy(): Row['decidedBy'] {
    return this.row.decidedBy;
  }

  get tieBreaks(): Working[] {
    return this.row.workings();
  }

  get movement(): number {
    const { latestRound } = this.table;
    return latestRound < 2 ? 0 : this.table.rankAfter(latestRound - 1, this.playerId) - this.rank;
  }

  get form(): StageLine['outcome'][] {
    return this.results.slice(-FORM_LENGTH).map(({ outcome }) => outcome);
  }

  get results(): StageLine[] {
    return this.row.card.lines.filter(({ outcome }) => outcome !== 'ABSENT' && outcome !== 'STILL_IN');
  }

  get rankHistory(): { round: number; rank: number }[] {
    return Array.from({ length: this.table.latestRound }, (_, index) => ({
      round: index + 1,
      rank: this.table.rankAfter(index + 1, this.playerId),
    }));
  }

  private sum(term: (line: StageLine) => number): number {
    return this.row.card.lines.reduce((total, line) => total + term(line), 0);
  }
}

export function standingsOf(sheet: Sheet, asOf?: number | null): Standing[] {
  const table = tableOf(asOf == null ? sheet : sheetAsOf(sheet, asOf));
  return table.rows.map((row, place) => new Standing(table, row, place));
}

export function overallAsOf(sheets: readonly Sheet[], asOf?: number | null): readonly OverallRow[] {
  return overallOf(asOf == null ? sheets : sheets.map((sheet) => sheetAsOf(sheet, asOf)));
}
