import {
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  getNamedType,
  getNullableType,
  type GraphQLCompositeType,
  type GraphQLField,
  type GraphQLSchema,
  isListType,
  isUnionType,
  Kind,
  type OperationDefinitionNode,
  OperationTypeNode,
  SchemaMetaFieldDef,
  type SelectionSetNode,
  TypeMetaFieldDef,
  valueFromASTUntyped,
} from 'graphql';
import { MAX_PAGE_SIZE } from '../connection';
import { directiveOn } from '../schema/directives';
import { isOfThePast } from '../schema/nodes';
import { BASE_COST, LIMITS, pastLimit, WORKING_COST } from './limits';

// A list that is not paged is short, such as the two players of a fixture. The schema's types are the exception.
const UNPAGED_LENGTH = 4;
const SCHEMA_TYPES_LENGTH = 100;

export interface Operation {
  readonly schema: GraphQLSchema;
  readonly document: DocumentNode;
  readonly operation: OperationDefinitionNode;
  readonly variables: Readonly<Record<string, unknown>>;
}

interface Size {
  readonly cost: number;
  readonly depth: number;
  /** How many fields are `@computed`, such as previews and tables as of a date. */
  readonly workings: number;
}

/** Works out how large the answer to a valid operation could be, without running it. */
export class Estimate {
  private readonly fragments = new Map<string, FragmentDefinitionNode>();
  // Fragments that spread each other twice would otherwise take exponential time.
  private readonly measured = new Map<string, Size>();
  private readonly variables: Record<string, unknown>;

  /** With `asUsual`, a page whose size is not named counts as what its field `@usually` has, and not as full. */
  constructor(
    private readonly request: Operation,
    private readonly asUsual = false,
  ) {
    for (const definition of request.document.definitions) {
      if (definition.kind === Kind.FRAGMENT_DEFINITION) this.fragments.set(definition.name.value, definition);
    }
    const defaults = (request.operation.variableDefinitions ?? []).map(({ variable, defaultValue }) => [
      variable.name.value,
      defaultValue && valueFromASTUntyped(defaultValue),
    ]);
    this.variables = { ...Object.fromEntries(defaults), ...request.variables };
  }

  /** `pageSize` is set among the fields of a connection. */
  ofSelections({ selections }: SelectionSetNode, parent: GraphQLCompositeType, pageSize?: number): Size {
    let cost = 0;
    let depth = 0;
    let workings = 0;
    for (const selection of selections) {
      let size: Size;
      if (selection.kind === Kind.FIELD) size = this.ofField(selection, parent, pageSize);
      else if (selection.kind === Kind.FRAGMENT_SPREAD)
        size = this.ofFragment(selection.name.value, pageSize);
      else {
        const type = this.type(selection.typeCondition?.name.value ?? parent.name);
        size = this.ofSelections(selection.selectionSet, type, pageSize);
      }
      cost += size.cost;
      depth = Math.max(depth, size.depth);
      workings += size.workings;
    }
    return { cost, depth, workings };
  }

  private ofFragment(name: string, pageSize: number | undefined): Size {
    const key = `${name} ${pageSize}`;
    const { selectionSet, typeCondition } = this.fragments.get(name) as FragmentDefinitionNode;
    const size =
      this.measured.get(key) ??
      this.ofSelections(selectionSet, this.type(typeCondition.name.value), pageSize);
    this.measured.set(key, size);
    return size;
  }

  private ofField(node: FieldNode, parent: GraphQLCompositeType, pageSize: number | undefined): Size {
    const name = node.name.value;
    const field =
      (isUnionType(parent) ? undefined : parent.getFields()[name]) ??
      [SchemaMetaFieldDef, TypeMetaFieldDef].find((meta) => meta.name === name);
    if (!field || !node.selectionSet) return { cost: 1, depth: 1, workings: 0 };

    const ids = this.nodeIds(node, parent);
    const first = name === 'nodes' && ids ? ids.length : this.first(node, field);
    const type = getNamedType(field.type) as GraphQLCompositeType;
    const isList = isListType(getNullableType(field.type));
    const unpaged = parent.name === '__Schema' && name === 'types' ? SCHEMA_TYPES_LENGTH : UNPAGED_LENGTH;
    const length = isList ? (first ?? pageSize ?? unpaged) : 1;
    const each = this.ofSelections(node.selectionSet, type, isList ? undefined : first);
    const isComputed =
      directiveOn(field, 'computed') !== undefined ||
      field.args.some((each) => directiveOn(each, 'computed') && this.argument(node, each.name) != null);
    return {
      cost: 1 + (length > 0 ? length * each.cost : 0),
      depth: 1 + each.depth,
      // The rows of a list share one working.
      workings: each.workings + Number(isComputed) + (ids?.filter(isOfThePast).length ?? 0),
    };
  }

  private argument(node: FieldNode, name: string): unknown {
    const given = node.arguments?.find((argument) => argument.name.value === name);
    return given && valueFromASTUntyped(given.value, this.variables);
  }

  /** The ids that `node` or `nodes` is asked for. One id may stand for a list of one. */
  private nodeIds(node: FieldNode, parent: GraphQLCompositeType): unknown[] | undefined {
    if (parent !== this.request.schema.getQueryType() || !/^nodes?$/.test(node.name.value)) return undefined;
    return [this.argument(node, 'id') ?? this.argument(node, 'ids')].flat();
  }

  /** The page size that the request names, if it names one. */
  sizeAsked(node: FieldNode): unknown {
    return this.argument(node, 'last') ?? this.argument(node, 'first');
  }

  private first(node: FieldNode, field: GraphQLField<unknown, unknown>): number | undefined {
    const argument = field.args.find(({ name }) => name === 'first');
    if (!argument) return undefined;
    const usual = this.asUsual ? directiveOn(field, 'usually')?.['items'] : undefined;
    const value = this.sizeAsked(node) ?? usual ?? argument.defaultValue;
    // A size out of range is refused by the field itself, which can say why.
    return typeof value === 'number' ? Math.min(Math.max(value, 0), MAX_PAGE_SIZE) : MAX_PAGE_SIZE;
  }

  private type(name: string): GraphQLCompositeType {
    return this.request.schema.getType(name) as GraphQLCompositeType;
  }
}

function costOfMutations({ operation, selectionSet }: OperationDefinitionNode): number {
  return operation === OperationTypeNode.MUTATION ? BASE_COST * selectionSet.selections.length : 0;
}

export interface RequestedCost {
  /** How many fields the answer has if every page is full. */
  readonly answer: number;
  /** What its mutations and workings cost, apart from their answers. */
  readonly work: number;
}

/** Throws if the operation is too deep or too costly. */
export function requestedCost(request: Operation): RequestedCost {
  const { schema, operation } = request;
  const root = schema.getRootType(operation.operation);
  if (!root) return { answer: 0, work: 0 };
  const measure = (asUsual: boolean): Size =>
    new Estimate(request, asUsual).ofSelections(operation.selectionSet, root);
  const full = measure(false);
  const { cost, depth, workings } = full.cost > LIMITS.cost ? measure(true) : full;
  if (depth > LIMITS.depth) {
    throw pastLimit(
      'TOO_DEEP',
      `This is ${depth} fields deep, and the limit is ${LIMITS.depth}.`,
      LIMITS.depth,
    );
  }
  if (cost > LIMITS.cost) {
    const message = `The answer could have ${cost} fields, and the limit is ${LIMITS.cost}. Ask for smaller pages with first.`;
    throw pastLimit('TOO_COSTLY', message, LIMITS.cost);
  }
  if (workings > LIMITS.workings) {
    const message = `This asks for ${workings} previews, records and tables with asOf, and the limit is ${LIMITS.workings}.`;
    throw pastLimit('TOO_COSTLY', message, LIMITS.workings);
  }
  return { answer: cost, work: costOfMutations(operation) + workings * WORKING_COST };
}

/** How many fields an answer has. */
export function actualCost(data: unknown): number {
  if (typeof data !== 'object' || data === null) return 0;
  const values: unknown[] = Array.isArray(data) ? data : Object.values(data);
  let cost = Array.isArray(data) ? 0 : values.length;
  for (const value of values) cost += actualCost(value);
  return cost;
}
