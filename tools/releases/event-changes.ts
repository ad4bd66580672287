/** The parts of a JSON Schema that say what a reader of events may count on. */
export interface Shape {
  readonly type?: string | readonly string[];
  readonly required?: readonly string[];
  readonly properties?: Readonly<Record<string, Shape>>;
  readonly $defs?: Readonly<Record<string, Shape>>;
  readonly items?: Shape;
  readonly anyOf?: readonly Shape[];
  readonly oneOf?: readonly Shape[];
}

function typesOf(shape: Shape): string[] {
  return [shape.type ?? [], alternativesOf(shape).flatMap(typesOf)].flat();
}

function alternativesOf({ anyOf, oneOf }: Shape): readonly Shape[] {
  return anyOf ?? oneOf ?? [];
}

/** What would break a reader that was written for the `released` events. Types, fields and enum values may be added. */
export function breakingEventChanges(released: Shape, current: Shape | undefined, path = 'event'): string[] {
  if (!current) return [`${path} is gone`];
  const within = (key: 'properties' | '$defs'): string[] =>
    Object.entries(released[key] ?? {}).flatMap(([name, shape]) =>
      breakingEventChanges(shape, current[key]?.[name], `${path}.${name}`),
    );
  return [
    ...typesOf(current)
      .filter((type) => !typesOf(released).includes(type))
      .map((type) => `${path} can now be ${type}`),
    ...(released.required ?? [])
      .filter((name) => !current.required?.includes(name))
      .map((name) => `${path}.${name} can now be missing`),
    ...within('properties'),
    ...within('$defs'),
    ...(released.items ? breakingEventChanges(released.items, current.items, `${path}[]`) : []),
    ...alternativesOf(released).flatMap((shape, index) =>
      breakingEventChanges(shape, alternativesOf(current)[index], path),
    ),
  ];
}
