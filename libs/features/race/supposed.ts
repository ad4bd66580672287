import { knownFixtures, opponentsIn, type Stage, type Supposed } from '@throwdown/competition';
import { badInput, type Schema } from '@throwdown/graphql';

const MOST_RESULTS = 100;

/** Refuses a result that could not happen. */
export function readSupposed(stage: Stage, results: readonly Schema.SupposedResultInput[]): Supposed {
  if (results.length > MOST_RESULTS) throw badInput(`A what-if takes at most ${MOST_RESULTS} results.`);
  const open = new Map(knownFixtures(stage).map((fixture) => [fixture.id, fixture]));
  const supposed = new Map<string, string | null>();
  for (const [index, { fixtureId, winnerId = null }] of results.entries()) {
    const refuse = (why: string): Error => badInput(`Result ${index + 1} cannot be supposed: ${why}.`);
    const fixture = open.get(fixtureId);
    if (!fixture) throw refuse('its fixture is settled, lacks a player or is not of this stage');
    if (supposed.has(fixtureId)) throw refuse('its fixture already has one');
    if (winnerId === null && fixture.needsWinner) throw refuse('its fixture needs a winner');
    if (winnerId !== null && !opponentsIn(stage, fixture).includes(winnerId))
      throw refuse('its winner does not play in that fixture');
    supposed.set(fixtureId, winnerId);
  }
  // In one order, so that the same results are the same question.
  return new Map([...supposed].sort());
}
