import type { ReactNode } from 'react';
import type { Mutation, Payload } from '@/api/operation';
import { useMutation } from '@/api/use-mutation';
import { ErrorList } from '@/ui/form';
import { useRoom } from './room';

interface TalkButtonProps<Result extends Record<string, Payload>, Input> {
  mutation: Mutation<Result, Input>;
  input: NoInfer<Input>;
  look?: string;
  /** For a button whose own text does not say whom it is about. */
  label?: string;
  onDone?(): void;
  children: ReactNode;
}

/** Like ActionButton, but it reloads only the talk, and not a page that may hold a very large game. */
export function TalkButton<Result extends Record<string, Payload>, Input>(
  props: TalkButtonProps<Result, Input>,
): ReactNode {
  const { reload } = useRoom();
  const { run, pending, errors } = useMutation(props.mutation);

  async function act(): Promise<void> {
    if (pending || !(await run(props.input))) return;
    props.onDone?.();
    reload();
  }

  return (
    <>
      <button
        type="button"
        className={`button ${props.look ?? 'quiet small'}`}
        aria-label={props.label}
        aria-disabled={pending}
        onClick={() => void act()}
      >
        {props.children}
      </button>
      <ErrorList errors={errors} />
    </>
  );
}
