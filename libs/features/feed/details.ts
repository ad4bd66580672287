// Makes a GraphQL type of each event's definition, so that the two cannot drift apart.
import { cloudEventType, type RecordedEvent } from '@throwdown/event-log';
import { type Context, mapPage, type PageArgs, pageOf, readPage } from '@throwdown/graphql';
import { namesPlayers, Players } from '@throwdown/leagues';
import type { Feature, SchemaPart } from '@throwdown/runtime';
import { z } from 'zod';

type Shape = z.core.JSONSchema.JSONSchema;

/** The other things that an event names, by its word for them. */
const NAMED: Readonly<Record<string, string>> = {
  match: 'Match',
  offer: 'MatchOffer',
  fixture: 'Fixture',
  stage: 'Stage',
  decidingStage: 'Stage',
  season: 'Season',
  copiedFrom: 'Season',
};
const SCALARS: Readonly<Record<string, string>> = {
  string: 'String',
  integer: 'Int',
  number: 'Float',
  boolean: 'Boolean',
};

/** What a shape is when it is not null. One that can be several things comes to nothing in particular. */
function essence(shape: Shape): Shape {
  const others = shape.anyOf?.filter(({ type }) => type !== 'null');
  if (others) return others.length === 1 && others[0] ? { ...essence(others[0]), ...shape } : shape;
  const [type, ...more] = [shape.type].flat().filter((each) => each !== 'null');
  return { ...shape, type: more.length === 0 ? type : undefined };
}

const hasFields = ({ properties = {} }: Shape): boolean => Object.keys(properties).length > 0;

function playersIn(key: string) {
  return (
    data: Record<string, string[] | null | undefined>,
    args: PageArgs,
    { require }: Context,
  ): unknown => {
    const page = pageOf([...(data[key] ?? []).entries()], readPage(args, 'number'), ([place]) => [place]);
    return mapPage(page, ([, id]) => require(Players, id, 'player'));
  };
}

class Types {
  readonly typeDefs: string[] = [];
  readonly resolvers: Record<string, Record<string, unknown>> = {};

  /** Every field may be null. Otherwise two types' fields of one name could not be asked for in the same query. */
  object(name: string, description: string, { properties = {} }: Shape): string {
    const fields = Object.entries(properties).map(([key, given]) => {
      const shape = essence(given as Shape);
      return `${JSON.stringify(shape.description ?? `The event's \`${key}\`.`)} ${this.field(name, key, shape)}`;
    });
    this.typeDefs.push(`${JSON.stringify(description)} type ${name} { ${fields.join('\n')} }`);
    return name;
  }

  private field(parent: string, key: string, shape: Shape): string {
    // Client caches would take the object for the thing that it refers to, and write one over the other.
    if (key === 'id') {
      (this.resolvers[parent] ??= {})['referenceId'] = ({ id }: { id: string }): string => id;
      return 'referenceId: ID';
    }
    const [, word = '', many] = /^(\w+)Id(s?)$/.exec(key) ?? [];
    const type = word && namesPlayers(key) ? 'Player' : NAMED[word];
    if (type === 'Player' && many) {
      (this.resolvers[parent] ??= {})[`${word}s`] = playersIn(key);
      return `${word}s: PlayerConnection @usually(items: 4)`;
    }
    if (type) return `${word}${many ? `s: [${type}]` : `: ${type}`} @by(id: "${key}")`;
    if (namesPlayers(key)) return `${key}: [Player] @by(id: "${key}")`;
    if (word) return `${key}: ${many ? '[ID]' : 'ID'}`;
    const name = parent.replace(/Details$/, '') + key.charAt(0).toUpperCase() + key.slice(1);
    const named = this.typeOf(`${name}Details`, `The \`${key}\` of ${parent}.`, shape);
    return `${key}: ${named}${named.endsWith('Details]') ? ' @usually(items: 4)' : ''}`;
  }

  private typeOf(name: string, description: string, shape: Shape): string {
    if (shape.type === 'array') {
      const item = shape.prefixItems?.[0] ?? shape.items;
      return `[${this.typeOf(name, description, essence((item || {}) as Shape))}]`;
    }
    if (hasFields(shape)) return this.object(name, description, shape);
    return shape.format === 'date-time' ? 'DateTime' : (SCALARS[String(shape.type)] ?? 'JSON');
  }
}

export function eventDetails(features: readonly Feature[]): SchemaPart {
  const types = new Types();
  const names = features
    .flatMap(({ events = {} }) => Object.entries(events))
    .flatMap(([type, { description, data }]) => {
      const shape = z.toJSONSchema(data, { io: 'input' });
      const described = `${description} Its type is ${cloudEventType(type)}.`;
      return hasFields(shape) ? types.object(`${type}Details`, described, shape) : [];
    });
  const details = ({ type, data }: RecordedEvent): object | null =>
    names.includes(`${type}Details`) ? { ...(data as object), __typename: `${type}Details` } : null;
  return {
    typeDefs: `
      "The facts of an event, with objects in place of ids. Later releases may add types."
      union EventDetails = ${names.join(' | ')}
      extend type Event {
        "The same facts as data, typed. Null if it has none, or is of a type from a later release."
        details: EventDetails
      }
      ${types.typeDefs.join('\n')}`,
    resolvers: { ...types.resolvers, Event: { details } },
  };
}
