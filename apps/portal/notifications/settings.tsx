'use client';

import type { ReactNode } from 'react';
import {
  NotificationPreferencesUpdateMutation,
  type NotificationChannel,
  type NotificationPreferencesFragment,
  type NotificationTopic,
} from '@/generated/graphql';
import { Checkbox, Field, Fieldset } from '@/ui/forms/fields';
import { Form, type Values } from '@/ui/forms/form';
import { OwnZoneField } from '@/ui/forms/time-zone-field';
import { useHydrated } from '@/ui/time';
import { allowSound, chime } from './chime';
import { store, useStored } from './stored';

const CHANNELS: Record<NotificationChannel, { label: string; hint: string }> = {
  PUSH: { label: 'Push', hint: 'To each device on which you have turned it on.' },
  MAIL: { label: 'Mail', hint: 'You can throw from a round’s mail.' },
};

const TOPIC_LABELS: Record<NotificationTopic, string> = {
  MOVES: 'Your move, a proposed time, and an opponent who is waiting',
  REMINDERS: 'A deadline or an agreed time is near',
  RESULTS: 'Results',
  OFFERS: 'Offers of a game',
  MESSAGES: 'Messages from an opponent',
  ANNOUNCEMENTS: 'Announcements',
  INVITATIONS: 'Invitations to leagues',
  DESK: 'The desk of a league that you organize',
};
const TOPICS = Object.keys(TOPIC_LABELS) as NotificationTopic[];

export function SoundSwitch(): ReactNode {
  const off = useStored('sound-off') !== null;
  return (
    <Checkbox
      name="sound"
      label="Play a sound"
      hint="When a notice comes while the site is open."
      checked={!off}
      disabled={!useHydrated()}
      onChange={() => {
        store('sound-off', off ? null : 'yes');
        allowSound();
        chime();
      }}
    />
  );
}

/** A time of day means nothing without a zone, so one that is set takes this device's unless another is chosen. */
function timesOf(values: Values): Record<'quietFrom' | 'quietUntil' | 'timeZone', string> {
  const timed = values.text('quietFrom') || values.text('digestAt');
  return {
    quietFrom: values.text('quietFrom'),
    quietUntil: values.text('quietUntil'),
    timeZone: values.text('timeZone') || (timed && Intl.DateTimeFormat().resolvedOptions().timeZone),
  };
}

export function PreferencesForm({
  preferences,
  sendsMail,
}: {
  preferences: NotificationPreferencesFragment;
  sendsMail: boolean;
}): ReactNode {
  const { timeZone, quietHours, digestAt } = preferences;
  const channels = preferences.channels.filter(({ channel }) => sendsMail || channel !== 'MAIL');
  return (
    <Form
      mutation={NotificationPreferencesUpdateMutation}
      input={(values) => ({
        ...timesOf(values),
        digestAt: sendsMail ? values.text('digestAt') : undefined,
        channels: channels.map(({ channel }) => ({
          channel,
          enabled: values.checked(channel),
          mutedTopics: TOPICS.filter((topic) => !values.all(`${channel}-topics`).includes(topic)),
        })),
      })}
      submit="Save choices"
      done="Saved."
    >
      <Fieldset name="channels" label="Tell me by">
        {channels.map(({ channel, enabled }) => (
          <Checkbox key={channel} name={channel} {...CHANNELS[channel]} defaultChecked={enabled} />
        ))}
      </Fieldset>
      <div className="stack-s">
        <div className="quiet-hours">
          <Field name="quietFrom" label="Quiet from" type="time" defaultValue={quietHours?.from} />
          <Field name="quietUntil" label="Quiet until" type="time" defaultValue={quietHours?.until} />
        </div>
        <p className="small soft">
          Nothing is sent in these hours, unless waiting could cost you a match. They are in{' '}
          {timeZone ? `${timeZone.replaceAll('_', ' ')} time` : 'this device’s time zone'}.
        </p>
      </div>
      <details>
        <summary>Choose what is sent</summary>
        <table className="topics">
          <thead>
            <tr>
              <th scope="col">About</th>
              {channels.map(({ channel }) => (
                <th key={channel} scope="col">
                  {CHANNELS[channel].label}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {TOPICS.map((topic) => (
              <tr key={topic}>
                <th scope="row">{TOPIC_LABELS[topic]}</th>
                {channels.map(({ channel, mutedTopics }) => (
                  <td key={channel}>
                    <input
                      type="checkbox"
                      name={`${channel}-topics`}
                      value={topic}
                      aria-label={`${CHANNELS[channel].label}: ${TOPIC_LABELS[topic]}`}
                      defaultChecked={!mutedTopics.includes(topic)}
                    />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </details>
      <details>
        <summary>{sendsMail ? 'Daily digest and time zone' : 'Time zone'}</summary>
        <div className="stack">
          {sendsMail && (
            <Field
              name="digestAt"
              label="One mail a day, at"
              hint="Mail that can wait is kept until then. Leave it empty to get each at once."
              type="time"
              defaultValue={digestAt ?? ''}
            />
          )}
          <OwnZoneField value={timeZone} />
        </div>
      </details>
    </Form>
  );
}
