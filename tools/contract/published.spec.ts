import { readFileSync } from 'node:fs';
import { buildSchema, isIntrospectionType, isSpecifiedScalarType } from 'graphql';
import { publishedFiles } from './published';

const files = publishedFiles();

test.each(Object.keys(files))('%s is what `npm run schema` makes', (path) => {
  expect(readFileSync(path, 'utf8')).toBe(files[path]);
});

test('everything in the schema has a description', () => {
  const types = Object.values(buildSchema(files['schema.graphql']).getTypeMap()).filter(
    (type) => !isIntrospectionType(type) && !isSpecifiedScalarType(type),
  );
  const bare = types.flatMap((type) => {
    const members = [...Object.values(type.getFields?.() ?? {}), ...(type.getValues?.() ?? [])];
    const parts = [
      type,
      ...members,
      ...members.flatMap(({ args = [] }) => args.filter(({ name }) => name !== 'input')),
    ];
    return parts.filter(({ description }) => !description).map(({ name }) => `${type.name} ${name}`);
  });
  expect(bare).toEqual([]);
});
