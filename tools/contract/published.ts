import { cloudEventSchema, cloudEventType } from '@throwdown/event-log';
import { features } from '@throwdown/features';
import { INTERNAL_DIRECTIVES, typeDefsOf } from '@throwdown/graphql';
import { buildSchema, GraphQLSchema, lexicographicSortSchema, printSchema } from 'graphql';
import { z } from 'zod';
import { printResolverTypes } from './resolver-types';

interface EventSchema {
  readonly feature: string;
  readonly type: string;
  readonly version: number | undefined;
  readonly description: string;
  readonly data: z.core.JSONSchema.BaseSchema;
}

/** As input, an object allows fields that it does not name, so a reader's copy accepts later releases' events. */
function jsonSchemaOf(shape: z.ZodType): z.core.JSONSchema.BaseSchema {
  return { ...z.toJSONSchema(shape, { io: 'input' }), $schema: undefined };
}

function eventSchemas(): EventSchema[] {
  return features.flatMap(({ name: feature, events = {} }) =>
    Object.entries(events).map(([name, { version, description, data }]) => {
      return { feature, type: cloudEventType(name), version, description, data: jsonSchemaOf(data) };
    }),
  );
}

function printJsonSchema(events: readonly EventSchema[]): string {
  const schema = {
    ...jsonSchemaOf(cloudEventSchema),
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    title: 'A Throwdown event',
    allOf: events.map(({ type, version }) => ({
      // A topic also keeps what earlier releases sent, which lacks the fields of a later version.
      if: {
        properties: { type: { const: type }, dataversion: version && { minimum: version } },
        required: version && ['dataversion'],
      },
      then: { properties: { data: { $ref: `#/$defs/${type}` } } },
    })),
    $defs: Object.fromEntries(events.map(({ type, description, data }) => [type, { description, ...data }])),
  };
  return `${JSON.stringify(schema, null, 2)}\n`;
}

function printCatalog(events: readonly EventSchema[]): string {
  const sections = [...new Set(events.map(({ feature }) => feature))].flatMap((name) => [
    `\n## ${name.charAt(0).toUpperCase()}${name.slice(1)}\n`,
    '| Type | Meaning | Data |',
    '| --- | --- | --- |',
    ...events
      .filter(({ feature }) => feature === name)
      .map(
        ({ type, version, description, data }) =>
          `| \`${type}\`${version ? `, data version ${version}` : ''} | ${description} | ${Object.keys(data.properties ?? {}).join(', ')} |`,
      ),
  ]);
  const preface =
    'Made by `npm run schema`. [Events](events.md) says how to read them, and [`events.schema.json`](../events.schema.json) describes each field.';
  return `${['# Event catalog\n', preface, ...sections].join('\n')}\n`;
}

function printPublicSchema(): string {
  const config = buildSchema(typeDefsOf(features)).toConfig();
  const directives = config.directives.filter(({ name }) => !INTERNAL_DIRECTIVES.includes(name));
  return `${printSchema(lexicographicSortSchema(new GraphQLSchema({ ...config, directives })))}\n`;
}

/** The files that are made from the code and committed, by path. */
export function publishedFiles(): Record<string, string> {
  const events = eventSchemas();
  return {
    'schema.graphql': printPublicSchema(),
    'libs/platform/graphql/schema/types.generated.ts': printResolverTypes(),
    'events.schema.json': printJsonSchema(events),
    'docs/event-catalog.md': printCatalog(events),
  };
}
