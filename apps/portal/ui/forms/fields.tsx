'use client';

import { use, useId, type ComponentProps, type ReactNode } from 'react';
import { FormErrors, pointsAt } from './form';

interface Labelled {
  /** The mutation input's field, so that its errors find this control. */
  name: string;
  label: ReactNode;
  hint?: ReactNode;
}

function useField({ name, hint }: Labelled) {
  const id = useId();
  const messages = use(FormErrors)
    .filter((error) => pointsAt(error, name))
    .map((error) => error.message);
  const invalid = messages.length > 0;
  return {
    wrapper: { className: 'field', 'data-invalid': invalid ? name : undefined },
    control: { id, name, className: 'input', 'aria-invalid': invalid, 'aria-describedby': `${id}-notes` },
    notes: (
      <div id={`${id}-notes`} hidden={!invalid && !hint}>
        {invalid && (
          <p className="field-error" role="alert">
            {messages.join(' ')}
          </p>
        )}
        {hint && <p className="small soft">{hint}</p>}
      </div>
    ),
  };
}

type Control = ReturnType<typeof useField>['control'];

function Frame(props: Labelled & { children: (control: Control) => ReactNode }): ReactNode {
  const { wrapper, control, notes } = useField(props);
  return (
    <div {...wrapper}>
      <label htmlFor={control.id}>{props.label}</label>
      {props.children(control)}
      {notes}
    </div>
  );
}

export function Field({ name, label, hint, ...rest }: Labelled & ComponentProps<'input'>): ReactNode {
  return <Frame {...{ name, label, hint }}>{(control) => <input {...control} {...rest} />}</Frame>;
}

export function TextArea({ name, label, hint, ...rest }: Labelled & ComponentProps<'textarea'>): ReactNode {
  return <Frame {...{ name, label, hint }}>{(control) => <textarea {...control} {...rest} />}</Frame>;
}

export function Select({ name, label, hint, ...rest }: Labelled & ComponentProps<'select'>): ReactNode {
  return <Frame {...{ name, label, hint }}>{(control) => <select {...control} {...rest} />}</Frame>;
}

/** Several controls that fill one field of the input. */
export function Fieldset(props: Labelled & { children: ReactNode }): ReactNode {
  const { wrapper, control, notes } = useField(props);
  return (
    <fieldset {...wrapper} aria-describedby={control['aria-describedby']}>
      <legend>{props.label}</legend>
      {props.children}
      {notes}
    </fieldset>
  );
}

export function Checkbox({ label, hint, ...rest }: Labelled & ComponentProps<'input'>): ReactNode {
  return (
    <label className="check">
      <input type="checkbox" {...rest} />
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}

interface OptionsProps<Value extends string> extends Labelled {
  options: readonly { value: Value; label: ReactNode; hint?: ReactNode }[];
  value: Value;
  onChange(value: NoInfer<Value>): void;
}

/** A choice of one, as cards that explain themselves. */
export function Options<Value extends string>(props: OptionsProps<Value>): ReactNode {
  return (
    <Fieldset {...props}>
      <div className="options">
        {props.options.map((option) => (
          <label key={option.value} className="option">
            <input
              type="radio"
              name={props.name}
              value={option.value}
              checked={option.value === props.value}
              onChange={() => props.onChange(option.value)}
            />
            <span>
              {option.label}
              {option.hint && <small>{option.hint}</small>}
            </span>
          </label>
        ))}
      </div>
    </Fieldset>
  );
}
