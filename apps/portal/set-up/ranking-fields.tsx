'use client';

import type { ReactNode } from 'react';
import type { StageFormat, StageFragment, TieBreak } from '@/generated/graphql';
import { TIE_BREAKS } from '@/season/wording';
import { Field, Fieldset, Select } from '@/ui/fields';
import type { Values } from '@/ui/form';

/** The tie-breaks that suit each format. The first `usual` of them are its default. */
const SUITED: Record<StageFormat, { all: TieBreak[]; usual: number }> = {
  ROUND_ROBIN: {
    all: ['HEAD_TO_HEAD', 'HEAD_TO_HEAD_DIFFERENCE', 'SONNEBORN_BERGER', 'SCORE_DIFFERENCE', 'WINS'],
    usual: 3,
  },
  SWISS: {
    all: [
      'BUCHHOLZ',
      'SONNEBORN_BERGER',
      'HEAD_TO_HEAD',
      'HEAD_TO_HEAD_DIFFERENCE',
      'SCORE_DIFFERENCE',
      'WINS',
    ],
    usual: 2,
  },
  KNOCKOUT: { all: [], usual: 0 },
  SERIES: { all: ['WINS', 'ROUNDS_SURVIVED'], usual: 2 },
};

export function rankingOf(values: Values): { weight?: number; tieBreaks: TieBreak[] } {
  return { weight: values.number('weight'), tieBreaks: values.all('tieBreak').filter(Boolean) as TieBreak[] };
}

export function RankingFields({ format, stage }: { format: StageFormat; stage?: StageFragment }): ReactNode {
  const { all, usual } = SUITED[format];
  const chosen = stage?.format === format ? stage.tieBreaks : all.slice(0, usual);
  return (
    <Fieldset name="tieBreaks" label="Ranking">
      <div className="options">
        <Field
          name="weight"
          label="Weight in the overall table"
          type="number"
          min={0}
          max={100}
          step={0.001}
          defaultValue={stage?.weight ?? 1}
          required
        />
        {all.map((_, index) => (
          <Select
            key={`${format} ${index}`}
            name="tieBreak"
            label={`Tie-break ${index + 1}`}
            defaultValue={chosen[index]}
          >
            <option value="">None</option>
            {all.map((each) => (
              <option key={each} value={each}>
                {TIE_BREAKS[each].name}
              </option>
            ))}
          </Select>
        ))}
      </div>
    </Fieldset>
  );
}
