import { type ConstDirectiveNode, valueFromASTUntyped } from 'graphql';

/** The directives of common.graphql that clients are not told of. */
export const INTERNAL_DIRECTIVES = ['by', 'written', 'immediate', 'computed', 'bothWays', 'usually'];

interface Declared {
  readonly astNode?: { readonly directives?: readonly ConstDirectiveNode[] } | null;
}

/** The arguments that the SDL gives a directive on a field, argument or type. Undefined if it is not there. */
export function directiveOn({ astNode }: Declared, name: string): Record<string, unknown> | undefined {
  const found = astNode?.directives?.find((directive) => directive.name.value === name);
  const entries = found?.arguments?.map((each) => [each.name.value, valueFromASTUntyped(each.value)]);
  return found && Object.fromEntries(entries ?? []);
}
