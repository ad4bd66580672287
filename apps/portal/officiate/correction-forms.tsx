'use client';

import type { ReactNode } from 'react';
import { query } from '@/api/browser';
import {
  MatchVoidMutation,
  PreviewCorrectionQuery,
  RecordCorrectMutation,
  ResultCorrectMutation,
  type CorrectionPreviewInput,
  type MatchFragment,
} from '@/generated/graphql';
import { Form, type Values } from '@/ui/forms/form';
import { PreviewForm, type Preview } from '@/ui/forms/preview-form';
import { Consequences } from './consequences';
import { ReasonField } from './reason-field';
import { fixesOf, RecordGrid } from './record-grid';
import { ResultFields, resultOf } from './result-fields';

const SUBMIT = 'Preview what changes';

/** `form` makes the correction, and is offered only if it can be made. */
async function previewOf(input: CorrectionPreviewInput, form: ReactNode): Promise<Preview> {
  const { userErrors: errors, ...consequences } = (await query(PreviewCorrectionQuery, { input }))
    .correctionPreview;
  return {
    errors,
    view: errors.length === 0 && (
      <>
        <Consequences {...consequences} />
        {form}
      </>
    ),
  };
}

export function CorrectResult({ match }: { match: MatchFragment }): ReactNode {
  function preview(values: Values): Promise<Preview> {
    const result = resultOf(values, match);
    return previewOf(
      result,
      <Form
        mutation={ResultCorrectMutation}
        input={(given) => ({ ...result, reason: given.text('reason') })}
        submit="Change the result"
        onDone={() => `/matches/${match.id}`}
      >
        <ReasonField required />
      </Form>,
    );
  }
  return (
    <PreviewForm preview={preview} submit={SUBMIT}>
      <ResultFields match={match} />
    </PreviewForm>
  );
}

export function CorrectRecord({ match }: { match: MatchFragment }): ReactNode {
  function preview(values: Values): Promise<Preview> {
    const fixing = { matchId: match.id, fixes: fixesOf(values, match) };
    return previewOf(
      fixing,
      <Form
        mutation={RecordCorrectMutation}
        input={(given) => ({ ...fixing, reason: given.text('reason') })}
        submit="Fix the record"
        onDone={() => `/matches/${match.id}`}
      >
        <ReasonField required />
      </Form>,
    );
  }
  return (
    <PreviewForm preview={preview} submit={SUBMIT}>
      <RecordGrid match={match} />
    </PreviewForm>
  );
}

export function VoidMatch({ matchId }: { matchId: string }): ReactNode {
  function preview(): Promise<Preview> {
    return previewOf(
      { matchId, void: true },
      <Form
        mutation={MatchVoidMutation}
        input={(given) => ({ matchId, reason: given.text('reason') })}
        submit="Void the match"
        onDone={() => `/matches/${matchId}`}
      >
        <ReasonField required />
      </Form>,
    );
  }
  return (
    <PreviewForm preview={preview} submit={SUBMIT}>
      <p>
        A void match stays on the record, and counts for nothing in any table or rating. This cannot be
        undone. If it was a fixture, you can have it replayed from its stage.
      </p>
    </PreviewForm>
  );
}
