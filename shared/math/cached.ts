/**
 * Remembers what is derived from an object, for as long as the object lives and its `versionOf` is unchanged.
 * This keeps indexes out of the world, which must stay plain data.
 */
export function cachedBy<Owner extends object, Value>(
  derive: (owner: Owner) => Value,
  versionOf: (owner: Owner) => unknown = () => null,
): (owner: Owner) => Value {
  const cache = new WeakMap<Owner, { version: unknown; value: Value }>();
  return (owner) => {
    const version = versionOf(owner);
    const cached = cache.get(owner);
    if (cached && cached.version === version) return cached.value;
    const value = derive(owner);
    cache.set(owner, { version, value });
    return value;
  };
}
