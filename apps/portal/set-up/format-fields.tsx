'use client';

import { useState, type ReactNode } from 'react';
import type { SeasonStageInput, StageFormat, StageFragment } from '@/generated/graphql';
import { FORMATS } from '@/season/formats';
import { fromRoundText } from '@/season/wording';
import { Checkbox, Field, Fieldset, Select } from '@/ui/forms/fields';
import type { Values } from '@/ui/forms/form';

const BEST_OF = [1, 3, 5, 7, 9, 11, 13, 15];
const FROM_ROUNDS = [-1, -2, -3, -4, -5, -6, 2, 3, 4, 5, 6];

export type FormatOptions = Pick<
  SeasonStageInput,
  | 'thirdPlace'
  | 'finalReset'
  | 'waitForRound'
  | 'bestOf'
  | 'roundRules'
  | 'heatSize'
  | 'advancing'
  | 'tableCount'
>;

/** What FormatFields and RoomFields were set to. With no calendar, a bracket by default waits for no round. */
export function formatOptionsOf(values: Values, format: StageFormat, dated: boolean): FormatOptions {
  const [bestOfs, targets] = [values.all('ruleBestOf'), values.all('ruleTarget')];
  const roundRules = values.all('ruleFrom').map((from, index) => ({
    fromRound: Number(from),
    bestOf: Number(bestOfs[index]) || null,
    target: targets[index] ? Number(targets[index]) : null,
  }));
  return {
    thirdPlace: values.checked('thirdPlace'),
    finalReset: values.checked('finalReset'),
    waitForRound: dated || !FORMATS[format].options?.includes('early') || values.checked('waitForRound'),
    bestOf: values.number('bestOf') ?? null,
    roundRules: roundRules.filter(({ bestOf, target }) => bestOf !== null || target !== null),
    heatSize: values.number('heatSize') ?? null,
    advancing: values.number('advancing') ?? null,
    tableCount: values.number('tableCount') ?? null,
  };
}

function BestOfOptions(): ReactNode {
  return BEST_OF.map((matches) => (
    <option key={matches} value={matches}>
      {matches === 1 ? 'One match' : `Best of ${matches}`}
    </option>
  ));
}

function LengthFields({ stage }: { stage?: StageFragment }): ReactNode {
  const [rules, setRules] = useState(stage?.roundRules ?? []);
  const add = (): void => setRules([...rules, { fromRound: -1 - rules.length, bestOf: 3, target: null }]);
  return (
    <details open={rules.length > 0 || (stage?.bestOf ?? 1) > 1}>
      <summary>Best of 3, or a longer final</summary>
      <Fieldset name="roundRules" label="Length of a fixture">
        <div className="measure">
          <Select name="bestOf" label="Every fixture" defaultValue={stage?.bestOf}>
            <BestOfOptions />
          </Select>
        </div>
        {rules.map(({ fromRound, bestOf, target }, index) => (
          <div key={index} className="options">
            <Select name="ruleFrom" label={`Exception ${index + 1}`} defaultValue={fromRound}>
              {[...new Set([...FROM_ROUNDS, fromRound])].map((round) => (
                <option key={round} value={round}>
                  {fromRoundText(round)}
                </option>
              ))}
            </Select>
            <Select name="ruleBestOf" label="Matches" defaultValue={bestOf ?? ''}>
              <option value="">No change</option>
              <BestOfOptions />
            </Select>
            <Field
              name="ruleTarget"
              label="Points a match"
              type="number"
              min={1}
              placeholder="No change"
              defaultValue={target ?? ''}
            />
          </div>
        ))}
        <div className="row">
          <button type="button" className="button quiet small" onClick={add}>
            Add an exception
          </button>
        </div>
      </Fieldset>
    </details>
  );
}

interface FormatProps {
  format: StageFormat;
  /** The draft that is being changed. */
  stage?: StageFragment;
}

/** The options that only some formats have. */
export function FormatFields({ format, stage }: FormatProps): ReactNode {
  const { options = [] } = FORMATS[format];
  const own = stage?.format === format ? stage : undefined;
  return (
    <>
      {options.includes('thirdPlace') && (
        <Checkbox name="thirdPlace" label="Play for third place" defaultChecked={own?.thirdPlace} />
      )}
      {options.includes('finalReset') && (
        <Checkbox
          name="finalReset"
          label="Play the final again if the unbeaten player loses it"
          defaultChecked={own?.finalReset ?? true}
        />
      )}
      {options.includes('heats') && (
        <div className="options">
          <Field
            name="heatSize"
            label="Most players in a heat"
            type="number"
            min={2}
            max={100}
            defaultValue={own?.heatSize ?? 8}
            required
          />
          <Field
            name="advancing"
            label="How many of each go on"
            type="number"
            min={1}
            defaultValue={own?.advancing ?? 2}
            required
          />
        </div>
      )}
      {options.includes('lengths') && <LengthFields stage={stage} />}
    </>
  );
}

/** For a stage with no calendar. */
export function RoomFields({ format, stage }: FormatProps): ReactNode {
  const waits = stage?.format === format && !stage.calendar && stage.waitForRound;
  return (
    <>
      <div className="measure">
        <Field
          name="tableCount"
          label="Tables in the room (optional)"
          hint="Each match is given a numbered table, and waits if none is free."
          type="number"
          min={1}
          max={1000}
          defaultValue={stage?.tableCount ?? ''}
        />
      </div>
      {FORMATS[format].options?.includes('early') && (
        <Checkbox
          name="waitForRound"
          label="Hold each match until the whole round before has ended"
          defaultChecked={waits}
        />
      )}
    </>
  );
}
