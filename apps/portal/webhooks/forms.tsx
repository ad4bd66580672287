'use client';

import { type ReactNode, useState } from 'react';
import {
  type DeliveryFragment,
  type EventTypeFragment,
  WebhookCreateMutation,
  WebhookDeleteMutation,
  type WebhookFragment,
  type WebhookKind,
  WebhookSecretRotateMutation,
  WebhookTestMutation,
  WebhookUpdateMutation,
} from '@/generated/graphql';
import { ConfirmButton } from '@/ui/forms/confirm-button';
import { CopyField } from '@/ui/forms/copy-field';
import { Checkbox, Field, Options } from '@/ui/forms/fields';
import { Form } from '@/ui/forms/form';
import { FormDialog } from '@/ui/forms/form-dialog';
import { Link } from '@/ui/link';
import { Notice } from '@/ui/page';
import { Choices, chosenIn } from './choices';
import { KINDS, troubleOf, webhooksPath } from './words';

const ADDRESS = { name: 'address', type: 'url', autoComplete: 'off', spellCheck: false } as const;

interface AddProps {
  league: { id: string; slug: string };
  types: EventTypeFragment[];
}

export function AddWebhook({ league, types }: AddProps): ReactNode {
  const [kind, setKind] = useState<WebhookKind>('SLACK');
  const [made, setMade] = useState<{ path: string; secret: string }>();
  if (made) {
    return (
      <div className="stack">
        <Notice tone="good">
          <CopyField label="Its secret, shown only now" value={made.secret} />
        </Notice>
        <p className="small soft">
          Your program checks each delivery with it. If it is lost, you can make a new one.
        </p>
        <div className="row">
          <Link className="button primary" href={made.path}>
            I have copied it
          </Link>
        </div>
      </div>
    );
  }
  return (
    <Form
      mutation={WebhookCreateMutation}
      input={(values) => ({
        leagueId: league.id,
        kind,
        address: values.text('address'),
        name: values.optional('name'),
        ...chosenIn(values, kind),
      })}
      submit="Add it"
      onDone={({ webhook, secret }) => {
        const path = `${webhooksPath(league.slug)}/${webhook?.id}`;
        return secret ? setMade({ path, secret }) : path;
      }}
    >
      <Options
        name="kind"
        label="Send to"
        options={Object.entries(KINDS).map(([value, { label }]) => ({ value: value as WebhookKind, label }))}
        value={kind}
        onChange={setKind}
      />
      <Field
        {...ADDRESS}
        label="Address"
        placeholder={KINDS[kind].example}
        hint={KINDS[kind].where}
        required
        onChange={({ target: { value } }) => {
          if (value.includes('//hooks.slack')) setKind('SLACK');
          if (/discord(app)?\.com\/api/.test(value)) setKind('DISCORD');
        }}
      />
      <Field
        name="name"
        label="Name (optional)"
        hint="Such as the channel’s, to tell it from others."
        maxLength={80}
      />
      <Choices kind={kind} types={types} />
    </Form>
  );
}

export function EditWebhook({
  webhook,
  types,
}: {
  webhook: WebhookFragment;
  types: EventTypeFragment[];
}): ReactNode {
  const { id: webhookId, kind, name, address } = webhook;
  return (
    <FormDialog
      trigger="Change"
      look="small"
      title="Change this webhook"
      description="It applies to all that has yet to be sent."
      mutation={WebhookUpdateMutation}
      input={(values) => ({
        webhookId,
        name: values.text('name'),
        address: values.optional('address'),
        ...chosenIn(values, kind),
      })}
      submit="Save"
    >
      <Field name="name" label="Name" defaultValue={name} maxLength={80} required />
      {address ? (
        <Field {...ADDRESS} label="Address" defaultValue={address} required />
      ) : (
        <Field
          {...ADDRESS}
          label="New address"
          hint="The present one is secret, so it is not shown. Leave this empty to keep it."
        />
      )}
      <Choices kind={kind} types={types} webhook={webhook} />
    </FormDialog>
  );
}

export function TestWebhook({ webhookId }: { webhookId: string }): ReactNode {
  const [tried, setTried] = useState<DeliveryFragment | null>(null);
  return (
    <Form
      mutation={WebhookTestMutation}
      input={() => (setTried(null), { webhookId })}
      submit="Send a test"
      waiting="Waiting for an answer…"
      onDone={({ delivery }) => setTried(delivery)}
    >
      {tried?.status === 'DELIVERED' && <Notice tone="good">The test arrived.</Notice>}
      {tried?.status === 'FAILED' && <Notice tone="bad">The test failed. {troubleOf(tried)}</Notice>}
      {tried?.status === 'PENDING' && (
        <Notice>The test has not gone yet. Look at the log again in a minute.</Notice>
      )}
    </Form>
  );
}

export function RotateSecret({ webhookId }: { webhookId: string }): ReactNode {
  const [secret, setSecret] = useState<string | null>(null);
  return (
    <>
      {secret && (
        <Notice tone="good">
          <CopyField label="Its new secret, shown only now" value={secret} />
        </Notice>
      )}
      <div className="row">
        <FormDialog
          trigger="Make a new secret"
          look="small"
          title="Make a new secret?"
          description="For 24 hours each delivery is signed with both, so your program can change over without missing one."
          mutation={WebhookSecretRotateMutation}
          input={(values) => ({ webhookId, revokeOld: values.checked('revokeOld') })}
          submit="Make it"
          onDone={(payload) => setSecret(payload.secret)}
        >
          <Checkbox name="revokeOld" label="Stop using the old one at once" />
        </FormDialog>
      </div>
    </>
  );
}

export function DeleteWebhook({ slug, webhookId }: { slug: string; webhookId: string }): ReactNode {
  return (
    <ConfirmButton
      mutation={WebhookDeleteMutation}
      input={{ webhookId }}
      look="danger small"
      title="Delete this webhook?"
      description="Nothing more is sent to it, and its log is gone."
      confirm="Delete it"
      onDone={() => webhooksPath(slug)}
    >
      Delete
    </ConfirmButton>
  );
}
