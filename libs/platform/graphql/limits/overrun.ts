// A request may be let in because its lists are usually short. This stops it if they turn out not to be.
import {
  type FieldNode,
  getNamedType,
  type GraphQLCompositeType,
  type GraphQLFieldResolver,
  type GraphQLResolveInfo,
  Kind,
} from 'graphql';
import type { Connection } from '../connection';
import { Estimate } from './cost';
import { LIMITS, pastLimit } from './limits';

interface Overrun {
  readonly estimate: Estimate;
  readonly itemCosts: Map<FieldNode, number>;
  cost: number;
}

/** By the variables, which every execution has an object of its own for, each update of a subscription included. */
const overruns = new WeakMap<object, Overrun>();

function overrunOf({ schema, operation, fragments, variableValues: variables }: GraphQLResolveInfo): Overrun {
  const document = { kind: Kind.DOCUMENT, definitions: Object.values(fragments) } as const;
  const overrun = overruns.get(variables) ?? {
    estimate: new Estimate({ schema, document, operation, variables }, true),
    itemCosts: new Map(),
    cost: 0,
  };
  overruns.set(variables, overrun);
  return overrun;
}

function charge(extraItems: number, info: GraphQLResolveInfo): void {
  const overrun = overrunOf(info);
  const { estimate, itemCosts } = overrun;
  const type = getNamedType(info.returnType) as GraphQLCompositeType;
  for (const node of info.fieldNodes) {
    if (!node.selectionSet || estimate.sizeAsked(node) != null) continue;
    const each = itemCosts.get(node) ?? estimate.ofSelections(node.selectionSet, type, 1).cost;
    itemCosts.set(node, each);
    overrun.cost += extraItems * each;
  }
  if (overrun.cost <= LIMITS.cost) return;
  const message = `The answer would have over ${LIMITS.cost} fields. Ask for smaller pages with first.`;
  throw pastLimit('TOO_COSTLY', message, LIMITS.cost);
}

/** Wraps the resolver of a list or connection that `@usually` has this many items. */
export function heldToCost<Source, Context>(
  usual: number,
  resolve: GraphQLFieldResolver<Source, Context>,
): GraphQLFieldResolver<Source, Context> {
  return (source, args, context, info) => {
    const check = (value: unknown): unknown => {
      const items = Array.isArray(value) ? value : ((value as Connection<unknown> | null)?.nodes ?? []);
      if (items.length > usual) charge(items.length - usual, info);
      return value;
    };
    const value = resolve(source, args, context, info);
    return value instanceof Promise ? value.then(check) : check(value);
  };
}
