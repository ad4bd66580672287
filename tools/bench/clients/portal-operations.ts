import { pathToFileURL } from 'node:url';
import { inCheckout } from '@throwdown/stack';

// The portal's build writes this file, so the type check cannot count on it.
const generated = (await import(
  pathToFileURL(inCheckout('apps/portal/generated/graphql.ts')).href
)) as Record<string, string | undefined>;

/** The text of one of the portal's operations, such as `ThrowSubmitMutation`. */
export function portalOperation(name: string): string {
  const text = generated[name];
  if (text === undefined) throw new Error(`The portal has no ${name}.`);
  return text;
}
