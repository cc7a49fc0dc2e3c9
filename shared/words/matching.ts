/** The first of the `wanted` tags that is `known`, whole or by its language alone. So `pt-PT` gets `pt`. */
export const matchLanguage = (wanted: readonly unknown[], known: readonly string[]): string =>
  wanted
    .map((tag) => String(tag).trim().toLowerCase().replace("_", "-"))
    .flatMap((tag) => [tag, tag.replace(/-.*/, "")])
    .flatMap((tag) => known.filter((id) => id.toLowerCase() === tag))[0] ?? "en";
