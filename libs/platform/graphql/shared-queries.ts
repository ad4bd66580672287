import { type ApolloServerPlugin, HeaderMap } from '@apollo/server';
import { isIdentified } from '@throwdown/access';
import { execute, type ExecutionArgs, OperationTypeNode } from 'graphql';
import type { Context } from './context';
import type { Gate } from './gate';
import { Sharing } from './sharing';

interface Answer {
  readonly data: Record<string, unknown>;
  /** A resolver asked who is reading, so someone who is signed in may be owed another answer. */
  readonly personal: boolean;
  /** The leagues in it that not everyone may read. */
  readonly closed: ReadonlySet<string>;
}

/** Null if there were errors: Apollo then runs each request, and reports them in its usual way. */
async function answerAnyone(gate: Gate, args: ExecutionArgs): Promise<Answer | null> {
  let personal = false;
  const closed = new Set<string>();
  const { data, errors } = await execute({
    ...args,
    contextValue: gate.signedOut({
      onAskedWho: () => (personal = true),
      onClosedLeague: (id) => closed.add(id),
    }),
  });
  return data && !errors ? { data, personal, closed } : null;
}

/** Identical queries that arrive together run once, with no signed-in user, for those who may read their leagues. */
export function sharedQueries(gate: Gate): ApolloServerPlugin<Context> {
  const answers = new Sharing<Answer | null>();
  return {
    requestDidStart: async () => ({
      async responseForOperation({ schema, document, operation, queryHash, request, contextValue }) {
        if (operation?.operation !== OperationTypeNode.QUERY || contextValue.isBehind()) return null;
        const { operationName, variables: variableValues } = request;
        const answer = await answers.share(
          JSON.stringify([queryHash, operationName, variableValues]),
          async (askers) =>
            askers > 1 ? answerAnyone(gate, { schema, document, operationName, variableValues }) : null,
        );
        if (!answer || (answer.personal && isIdentified(await contextValue.caller()))) return null;
        if (!(await contextValue.mayRead(answer.closed))) return null;
        return {
          http: { headers: new HeaderMap() },
          body: { kind: 'single', singleResult: { data: answer.data } },
        };
      },
    }),
  };
}
