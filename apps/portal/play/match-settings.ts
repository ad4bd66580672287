import type { Defence, MatchSettingsInput } from '@/generated/graphql';
import type { Values } from '@/ui/forms/form';

/** The clocks that a form offers. */
export const SECONDS_PER_THROW = [15, 30, 60, 120, 300, 3600, 86_400];

/** A game's settings, which have the same fields in the form of a match and of a stage. */
export function settingsOf(values: Values): MatchSettingsInput {
  return {
    target: values.number('target'),
    throws: values.number('throws'),
    defence: values.optional('defence') as Defence | undefined,
    sentences: values.checked('sentences') || undefined,
    publishTeams: values.checked('publishTeams') || undefined,
  };
}
