'use client';

import type { ReactNode } from 'react';
import type { NameAliasInput, ResultsImportMutation } from '@/generated/graphql';
import { Field, Select } from '@/ui/forms/fields';
import { count, isolate } from '@/ui/format';

const FIELD = 'alias ';
const MOST_SHOWN = 200;

type Name = ResultsImportMutation['resultsImport']['names'][number];

/** What the controls of NameMatching were set to. */
export function aliasesOf(form: HTMLFormElement): NameAliasInput[] {
  return [...new FormData(form)].flatMap(([field, value]) =>
    field.startsWith(FIELD) && String(value).trim()
      ? { name: field.slice(FIELD.length), means: String(value).trim() }
      : [],
  );
}

/** Stands in a preview and belongs to its form, so that each answer previews again. */
export function NameMatching({
  form,
  names,
  aliases,
}: {
  form: HTMLFormElement;
  names: Name[];
  aliases: NameAliasInput[];
}): ReactNode {
  const meant = new Map(aliases.map(({ name, means }) => [name, means]));
  const hasChoice = ({ name, suggestions }: Name): boolean => meant.has(name) || suggestions.length > 0;
  // Of two new names that may be one person, it is enough to ask about the one that has not been pointed at.
  const doubtful = names.filter(
    (each) =>
      hasChoice(each) &&
      (meant.has(each.name) || each.ambiguous || !aliases.some(({ means }) => means === each.name)),
  );
  const others = names.filter((each) => each.isNew && !doubtful.includes(each));
  const labelOf = ({ name, rowCount }: Name): string =>
    `${isolate(name)}, in ${count(rowCount, 'result')}, is`;
  return (
    <>
      {doubtful.length > 0 && <h2>Who is who?</h2>}
      {doubtful
        .filter(({ name }, index) => index < MOST_SHOWN || meant.has(name))
        .map((each) => (
          <Select
            key={each.name}
            name={FIELD + each.name}
            label={labelOf(each)}
            form={form.id}
            defaultValue={meant.get(each.name) ?? ''}
            onChange={() => form.requestSubmit()}
          >
            <option value="">
              {each.ambiguous
                ? 'Choose a player'
                : meant.has(each.name) && !each.isNew
                  ? 'Somebody else'
                  : 'A new player'}
            </option>
            {[...new Set([meant.get(each.name) ?? [], each.suggestions].flat())].map((name) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </Select>
        ))}
      {others.length > 0 && (
        <details>
          <summary>{count(others.length, 'name is', 'names are')} new to the league</summary>
          <div className="stack">
            <p className="small soft">
              If one of them is a player already, type that player’s name beside it.
            </p>
            {others.slice(0, MOST_SHOWN).map((each) => (
              <Field
                key={each.name}
                name={FIELD + each.name}
                label={labelOf(each)}
                placeholder="A new player"
                form={form.id}
                maxLength={80}
                autoComplete="off"
                onBlur={({ target }) => target.value.trim() && form.requestSubmit()}
              />
            ))}
          </div>
        </details>
      )}
    </>
  );
}
