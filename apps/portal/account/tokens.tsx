'use client';

import { useState, type ReactNode } from 'react';
import {
  TokenCreateMutation,
  TokenRevokeMutation,
  type AccountPageQuery,
  type TokenScope,
} from '@/generated/graphql';
import { ConfirmButton } from '@/ui/forms/confirm-button';
import { CopyField } from '@/ui/forms/copy-field';
import { Checkbox, Field, Fieldset } from '@/ui/forms/fields';
import { Form } from '@/ui/forms/form';
import { Badge, Notice } from '@/ui/page';
import { Time } from '@/ui/time';

type Token = NonNullable<AccountPageQuery['viewer']>['tokens'][number];

function TokenLine({ token }: { token: Token }): ReactNode {
  return (
    <li className="row spread">
      <div>
        <p className="row">
          <strong>
            <bdi>{token.name}</bdi>
          </strong>
          {token.scopes.map((scope) => (
            <Badge key={scope}>{scope}</Badge>
          ))}
        </p>
        <p className="small soft">
          Made <Time at={token.createdAt} show="date" />
        </p>
      </div>
      <ConfirmButton
        mutation={TokenRevokeMutation}
        input={{ tokenId: token.id }}
        title="Revoke this token?"
        description="Any program that uses it is locked out at once."
        confirm="Revoke the token"
      >
        Revoke
      </ConfirmButton>
    </li>
  );
}

export function Tokens({ tokens }: { tokens: Token[] }): ReactNode {
  const [made, setMade] = useState<{ id?: string; secret: string | null }>();
  const secret = tokens.some(({ id }) => id === made?.id) && made?.secret;
  return (
    <>
      <p className="soft">
        A token lets a program of yours use the API as you. It goes in the header{' '}
        <code>Authorization: Bearer</code>.
      </p>
      {tokens.length > 0 && (
        <ul className="list">
          {tokens.map((token) => (
            <TokenLine key={token.id} token={token} />
          ))}
        </ul>
      )}
      {secret && (
        <Notice tone="good">
          <CopyField label="Your new token, shown only now" value={secret} />
        </Notice>
      )}
      <Form
        mutation={TokenCreateMutation}
        input={(values) => ({
          name: values.text('name'),
          scopes: ['READ', ...values.all('scopes')] as TokenScope[],
        })}
        submit="Make a token"
        onDone={({ token, personalToken }, form) => {
          setMade({ id: personalToken?.id, secret: token });
          form.reset();
        }}
      >
        <Field name="name" label="What it is for" required />
        <Fieldset name="scopes" label="Besides reading, it may">
          <Checkbox name="scopes" value="PLAY" label="Play" hint="Throw and challenge as you." />
          <Checkbox
            name="scopes"
            value="ROSTER"
            label="Read addresses"
            hint="See the e-mail addresses in the leagues that you run."
          />
          <Checkbox
            name="scopes"
            value="ORGANIZE"
            label="Organize"
            hint="Do what you can in the leagues that you run."
          />
        </Fieldset>
      </Form>
    </>
  );
}
