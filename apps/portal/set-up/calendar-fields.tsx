'use client';

import { useState, type ReactNode } from 'react';
import type { StageCalendarInput, StageFragment } from '@/generated/graphql';
import { Field, Fieldset, Options } from '@/ui/forms/fields';
import type { Values } from '@/ui/forms/form';
import { TimeZoneField } from '@/ui/forms/time-zone-field';

export type Calendar = NonNullable<StageFragment['calendar']>;

export function weekly(startDate: string, timeZone: string): Calendar {
  return { startDate, timeZone, startTime: '19:00', roundDays: 7, holidays: [] };
}

/** What CalendarFields was set to. */
export function calendarOf(values: Values): StageCalendarInput | null {
  if (values.text('pace') !== 'calendar') return null;
  const lastDays = values.all('holidayTo');
  return {
    startDate: values.text('startDate'),
    startTime: values.text('startTime'),
    roundDays: values.number('roundDays'),
    timeZone: values.text('timeZone'),
    holidays: values
      .all('holidayFrom')
      .flatMap((from, index) => (from ? { from, to: lastDays[index] || from } : [])),
  };
}

const PACES = [
  { value: 'calendar', label: 'By the calendar', hint: 'Rounds open by themselves, on set days.' },
  {
    value: 'rolling',
    label: 'Round after round',
    hint: 'Play goes on as results come in, as on a club night.',
  },
] as const;

export function CalendarFields({
  calendar,
  rolling = false,
  children,
}: {
  calendar: Calendar;
  rolling?: boolean;
  /** Shown in place of the dates, when there are none. */
  children?: ReactNode;
}): ReactNode {
  const [pace, setPace] = useState<'calendar' | 'rolling'>(rolling ? 'rolling' : 'calendar');
  const [holidays, setHolidays] = useState(calendar.holidays);
  return (
    <>
      <Options name="pace" label="Pace" options={PACES} value={pace} onChange={setPace} />
      {pace === 'rolling' && children}
      {pace === 'calendar' && (
        <Fieldset
          name="calendar"
          label="Dates"
          hint={
            holidays.length > 0 &&
            'A round that would touch a holiday is put off; one of several weeks gets an extra week. Empty a holiday’s first day to drop it.'
          }
        >
          <div className="options">
            <Field
              name="startDate"
              label="First round opens"
              type="date"
              defaultValue={calendar.startDate}
              required
            />
            <Field name="startTime" label="At" type="time" defaultValue={calendar.startTime} required />
            <Field
              name="roundDays"
              label="Days in a round"
              type="number"
              min={1}
              max={366}
              defaultValue={calendar.roundDays}
              required
            />
            <TimeZoneField value={calendar.timeZone} />
          </div>
          {holidays.map(({ from, to }, index) => (
            <div key={index} className="options">
              <Field
                name="holidayFrom"
                label={`Holiday ${index + 1}, first day`}
                type="date"
                defaultValue={from}
              />
              <Field
                name="holidayTo"
                label={`Holiday ${index + 1}, last day`}
                type="date"
                defaultValue={to}
              />
            </div>
          ))}
          <div className="row">
            <button
              type="button"
              className="button quiet small"
              onClick={() => setHolidays([...holidays, { from: '', to: '' }])}
            >
              Add a holiday
            </button>
          </div>
        </Fieldset>
      )}
    </>
  );
}
