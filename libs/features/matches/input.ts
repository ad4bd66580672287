import type { Input } from '@throwdown/graphql';
import type { CommandType } from '@throwdown/runtime';

/** The arguments of a mutation that hands its input to a command. */
export type InputOf<Command> = Command extends CommandType<infer Fields, unknown> ? Input<Fields> : never;
