/** The fields to set, as JSON can hold them: `null` takes one away. */
export type FieldChanges<Value> = { [Field in keyof Value]?: Value[Field] | null };

/** A field given as `undefined` is to be taken away. */
export const fieldChanges = <Value extends object>(fields: Partial<Value>): FieldChanges<Value> =>
  Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [name, value ?? null]),
  ) as FieldChanges<Value>;

export const withFields = <Value extends object>(value: Value, changes: FieldChanges<Value> = {}): Value =>
  Object.fromEntries(Object.entries({ ...value, ...changes }).filter(([, field]) => field !== null)) as Value;
