import { setTimeout as sleep } from 'node:timers/promises';
import { ApolloServerErrorCode } from '@apollo/server/errors';
import { isIdentified } from '@throwdown/access';
import type { Platform } from '@throwdown/runtime';
import {
  type DocumentNode,
  type ExecutionArgs,
  type ExecutionResult,
  type FormattedExecutionResult,
  getOperationAST,
  GraphQLError,
  type GraphQLFormattedError,
  type GraphQLSchema,
  OperationTypeNode,
  parse,
  validate,
} from 'graphql';
import type { ConnectionInitMessage, ServerOptions } from 'graphql-ws';
import type { Extra } from 'graphql-ws/use/ws';
import { LRUCache } from 'lru-cache';
import { openAllowances } from '../limits/allowances';
import type { Context } from '../context';
import { actualCost, requestedCost } from '../limits/cost';
import { badInput, hideInternals } from '../errors';
import type { Gate } from '../gate';
import { LIMITS, pastLimit } from '../limits/limits';
import { Broadcasts } from './broadcasts';
import { Subscriber } from './subscriber';

interface Admitted extends ExecutionArgs {
  start(): Subscriber;
}

/** How the operations that come over a socket are checked, and their updates paced. */
export function socketOperations(
  schema: GraphQLSchema,
  platform: Platform,
  gate: Gate,
): ServerOptions<ConnectionInitMessage['payload'], Extra> {
  // Apart from the allowances for requests, so that a busy match cannot use up what its players need to throw.
  const updateAllowances = openAllowances(platform);
  // A thousand spectators send the same text.
  const documents = new LRUCache<string, DocumentNode>({
    maxSize: 1_000_000,
    sizeCalculation: (_, text) => text.length,
  });

  function readDocument(text: string): DocumentNode {
    const known = documents.get(text);
    if (known) return known;
    const document = parse(text, { maxTokens: LIMITS.tokens });
    const [error] = validate(schema, document);
    if (error) {
      const extensions = { code: ApolloServerErrorCode.GRAPHQL_VALIDATION_FAILED };
      throw new GraphQLError(error.message, { nodes: error.nodes ?? null, extensions });
    }
    documents.set(text, document);
    return document;
  }

  function format(error: GraphQLError): GraphQLFormattedError {
    const formatted = hideInternals(error.toJSON(), error.originalError ?? error, platform.logger);
    return { ...formatted, extensions: { ...formatted.extensions, http: undefined } };
  }

  function present({
    errors,
    data,
  }: ExecutionResult): FormattedExecutionResult & { extensions: { cost: { actual: number } } } {
    return {
      data,
      ...(errors && { errors: errors.map(format) }),
      extensions: { cost: { actual: actualCost(data) } },
    };
  }

  const broadcasts = new Broadcasts(gate, (result) => {
    const presented = present(result);
    return { json: Buffer.from(JSON.stringify(presented)), cost: presented.extensions.cost.actual };
  });

  return {
    subscribe: (args) => (args as Admitted).start(),
    async onSubscribe({ connectionParams, subscriptions, extra }, id, payload) {
      try {
        const { operationsPerSocket: most } = LIMITS;
        if (Object.keys(subscriptions).length > most)
          throw pastLimit('TOO_MANY_SUBSCRIPTIONS', `A socket can have at most ${most} subscriptions.`, most);
        const named = connectionParams?.['authorization'] ?? connectionParams?.['Authorization'];
        const authorization = typeof named === 'string' ? named : undefined;
        const contextValue = await gate.admit(extra.request, { authorization });

        const { query, operationName, variables } = payload;
        const document = readDocument(query);
        const operation = getOperationAST(document, operationName);
        if (operation?.operation !== OperationTypeNode.SUBSCRIPTION)
          throw badInput(
            'A socket takes one named or lone subscription. Send queries and mutations by HTTP.',
          );
        requestedCost({ schema, document, operation, variables: variables ?? {} });
        const args = { schema, document, operationName, variableValues: variables, contextValue };
        const signedIn = isIdentified(await contextValue.caller());
        const subscription = {
          socket: extra.socket,
          id,
          args,
          signedIn,
          allowance: await updateAllowances(contextValue),
        };
        const key = JSON.stringify([query, operationName, variables]);
        return { ...args, start: () => new Subscriber(subscription, broadcasts, key) } satisfies Admitted;
      } catch (error) {
        if (error instanceof GraphQLError) return [error];
        // The socket is closed with this as its reason, and the client connects again.
        platform.logger.error({ err: error }, 'A subscription failed');
        throw new Error('Internal server error', { cause: error });
      }
    },
    onError: (_context, _id, _payload, errors) => errors.map(format),
    // The next update is not read until this one has left, so a subscriber past its rate is slowed and loses nothing.
    async onNext(_context, _id, _payload, { contextValue }, result) {
      const allowance = await updateAllowances(contextValue as Context);
      const presented = present(result);
      const waitMs = allowance?.waitMs() ?? 0;
      allowance?.spend(presented.extensions.cost.actual);
      if (waitMs > 0) await sleep(waitMs, undefined, { ref: false });
      return presented;
    },
  };
}
