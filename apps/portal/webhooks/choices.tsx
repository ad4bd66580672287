'use client';

import { type ReactNode, useState } from 'react';
import type { ChatTopic, EventTypeFragment, WebhookFragment, WebhookKind } from '@/generated/graphql';
import { Checkbox, Fieldset } from '@/ui/forms/fields';
import type { Values } from '@/ui/forms/form';
import { shortType, TOPICS } from './words';

const USUAL = ['match.ended', 'result.corrected', 'record.corrected', 'match.voided', 'season.closed'];

export function chosenIn(
  values: Values,
  kind: WebhookKind,
): { topics: ChatTopic[] } | { eventTypes: string[] | null } {
  if (kind !== 'SIGNED') return { topics: values.all('topics') as ChatTopic[] };
  return { eventTypes: values.checked('everything') ? null : values.all('eventTypes') };
}

interface ChoicesProps {
  kind: WebhookKind;
  types: EventTypeFragment[];
  webhook?: WebhookFragment;
}

function EventChoices({ types, webhook }: ChoicesProps): ReactNode {
  const [everything, setEverything] = useState(webhook?.eventTypes === null);
  const chosen = types.filter(
    ({ name }) => webhook?.eventTypes?.includes(name) ?? USUAL.includes(shortType(name)),
  );
  const others = types.filter((type) => !chosen.includes(type));
  const boxOf = (type: EventTypeFragment): ReactNode => (
    <Checkbox
      key={type.name}
      name="eventTypes"
      value={type.name}
      label={shortType(type.name)}
      hint={type.description.replaceAll('`', '')}
      defaultChecked={chosen.includes(type)}
    />
  );
  return (
    <Fieldset name="eventTypes" label="What to send">
      <Checkbox
        name="everything"
        label="Every event"
        checked={everything}
        onChange={() => setEverything(!everything)}
      />
      <div hidden={everything}>
        {chosen.map(boxOf)}
        {[...new Set(others.map(({ group }) => group))].map((group) => (
          <details key={group}>
            <summary>More from {group.replaceAll('-', ' ')}</summary>
            {others.filter((type) => type.group === group).map(boxOf)}
          </details>
        ))}
      </div>
    </Fieldset>
  );
}

/** What a webhook is sent. */
export function Choices(props: ChoicesProps): ReactNode {
  if (props.kind === 'SIGNED') return <EventChoices {...props} />;
  return (
    <Fieldset name="topics" label="What to post">
      {Object.entries(TOPICS).map(([topic, words]) => (
        <Checkbox
          key={topic}
          name="topics"
          value={topic}
          defaultChecked={props.webhook?.topics.includes(topic as ChatTopic) ?? true}
          {...words}
        />
      ))}
    </Fieldset>
  );
}
