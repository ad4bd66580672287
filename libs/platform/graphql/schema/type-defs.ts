// Joins the features' .graphql files, and adds what they would otherwise all repeat.
import { readFileSync } from 'node:fs';
import { mergeTypeDefs } from '@graphql-tools/merge';
import type { Feature, SchemaPart } from '@throwdown/runtime';
import { type FieldDefinitionNode, isTypeDefinitionNode, Kind, print, type TypeNode } from 'graphql';
import { DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE } from '../connection';
import { directiveOn } from './directives';

const PAGE_ARGUMENTS = {
  first: `"How many items to return, from 0 to ${MAX_PAGE_SIZE}." first: Int = ${DEFAULT_PAGE_SIZE}`,
  after: '"The cursor to go on from." after: String',
};

const BACKWARD_ARGUMENTS = {
  last: `"How many items to return from the end, in place of first. They keep their order." last: Int`,
  before: '"The cursor to go back from." before: String',
};

const IDEMPOTENCY_KEY = `"Any text unique to this request. Sent again within 30 days, the request is answered but not carried out again."
  idempotencyKey: String`;
const USER_ERRORS = '"Empty if the mutation was carried out." userErrors: [UserError!]!';
const POSITION = `"Send it in the Throwdown-Position header, and a later query waits until it can show this change."
  position: String`;

function connectionTypes(node: string): string {
  return `
    "A page of ${node} items."
    type ${node}Connection {
      "The items." nodes: [${node}!]!
      "The items, each with its cursor." edges: [${node}Edge!]!
      "How to get the next page." pageInfo: PageInfo!
      "How many items there are on all pages." totalCount: Int!
    }
    "One ${node} of a page."
    type ${node}Edge {
      "Pass it as \`after\` to get what follows this item." cursor: String!
      "The item." node: ${node}!
    }`;
}

function nameOf(type: TypeNode): string {
  return type.kind === Kind.NAMED_TYPE ? type.name.value : nameOf(type.type);
}

/** A field that gives an `XConnection` gets that type, and `first` and `after` unless it describes its own. */
function paging(parent: string, astNode: FieldDefinitionNode): string[] {
  const { name, type, arguments: own = [] } = astNode;
  const node = /^(\w+)Connection$/.exec(nameOf(type))?.[1];
  if (!node) return [];
  const all = { ...PAGE_ARGUMENTS, ...(directiveOn({ astNode }, 'bothWays') && BACKWARD_ARGUMENTS) };
  const added = Object.entries(all).flatMap(([argument, text]) =>
    own.some((each) => each.name.value === argument) ? [] : text,
  );
  const field = `extend type ${parent} { ${name.value}(${added.join(' ')}): ${print(type)} }`;
  return added.length > 0 ? [connectionTypes(node), field] : [connectionTypes(node)];
}

/** A mutation's input gets `idempotencyKey`, and its payload `userErrors`. */
function mutating({ type, arguments: own = [] }: FieldDefinitionNode): string[] {
  const inputs = own.map((input) => `extend input ${nameOf(input.type)} { ${IDEMPOTENCY_KEY} }`);
  return [...inputs, `extend type ${nameOf(type)} { ${USER_ERRORS} }`];
}

/** The whole schema that some files of SDL make, as SDL. */
export function joinTypeDefs(files: readonly string[]): string {
  const options = { throwOnConflict: true, useSchemaDefinition: false };
  const common = readFileSync(new URL('./common.graphql', import.meta.url), 'utf8');
  const written = mergeTypeDefs([common, ...files], options);
  const added = written.definitions.filter(isTypeDefinitionNode).flatMap((astNode) => {
    if (astNode.kind !== Kind.OBJECT_TYPE_DEFINITION) return [];
    const { name, fields = [] } = astNode;
    return [
      ...(directiveOn({ astNode }, 'written') ? [`extend type ${name.value} { ${POSITION} }`] : []),
      ...fields.flatMap((field) => (name.value === 'Mutation' ? mutating(field) : paging(name.value, field))),
    ];
  });
  return print(mergeTypeDefs([written, ...new Set(added)], options));
}

export function partsOf(features: readonly Feature[]): SchemaPart[] {
  return features
    .flatMap(({ graphql = [] }) => graphql)
    .map((part) => (typeof part === 'function' ? part(features) : part));
}

export function typeDefsOf(features: readonly Feature[]): string {
  return joinTypeDefs(partsOf(features).map(({ typeDefs }) => typeDefs));
}
