import type { ApolloServerPlugin } from '@apollo/server';
import type { Allowances } from './allowances';
import type { Context } from '../context';
import { actualCost, requestedCost } from './cost';

// Held back while a request runs, so that heavy ones cannot all start at once. It is capped because pages are
// seldom full, and a few honest requests side by side must not be refused for what they might have cost.
const MOST_HELD = 20_000;

/** Refuses what is too deep or too costly, charges the rest to its allowance, and tells the cost in the response. */
export function metering(allowances: Allowances): ApolloServerPlugin<Context> {
  return {
    async requestDidStart({ contextValue, schema, request }) {
      const allowance = await allowances(contextValue);
      let requested: number | undefined;
      let held = 0;
      return {
        async didResolveOperation({ document, operation }) {
          if (!operation) return;
          const cost = requestedCost({ schema, document, operation, variables: request.variables ?? {} });
          requested = cost.answer;
          held = Math.min(requested, MOST_HELD);
          allowance?.spend(held + cost.work);
        },
        async willSendResponse({ response: { body } }) {
          if (requested === undefined || body.kind !== 'single') return;
          const actual = actualCost(body.singleResult.data);
          const remaining = allowance && Math.max(0, allowance.spend(actual - held));
          body.singleResult.extensions = { cost: { requested, actual, remaining } };
        },
      };
    },
  };
}
