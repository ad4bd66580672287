'use client';

import type { ReactNode } from 'react';
import type { StageFormat, StageFragment, TieBreak } from '@/generated/graphql';
import { FORMATS } from '@/season/formats';
import { TIE_BREAKS } from '@/season/wording';
import { Field, Fieldset, Select } from '@/ui/forms/fields';
import type { Values } from '@/ui/forms/form';

export function rankingOf(values: Values): { weight?: number; tieBreaks: TieBreak[] } {
  return { weight: values.number('weight'), tieBreaks: values.all('tieBreak').filter(Boolean) as TieBreak[] };
}

export function RankingFields({ format, stage }: { format: StageFormat; stage?: StageFragment }): ReactNode {
  const { defaultTieBreaks, otherTieBreaks } = FORMATS[format];
  const all = [...defaultTieBreaks, ...otherTieBreaks];
  const chosen = stage?.format === format ? stage.tieBreaks : defaultTieBreaks;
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
