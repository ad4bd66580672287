import { writeFileSync } from 'node:fs';
import { features } from '@throwdown/features';
import { typeDefsOf } from '@throwdown/graphql';
import { buildSchema, lexicographicSortSchema, printSchema } from 'graphql';

writeFileSync(
  'schema.graphql',
  `${printSchema(lexicographicSortSchema(buildSchema(typeDefsOf(features))))}\n`,
);
