export interface Closable {
  close(): unknown;
}

export type Keep = <Resource extends Closable>(resource: Resource) => Resource;

/** Runs `work`, and then closes whatever it gave to `keep`, last first. Node 20 has no `AsyncDisposableStack`. */
export async function closingAfter<Result>(work: (keep: Keep) => Promise<Result>): Promise<Result> {
  const kept: Closable[] = [];
  try {
    return await work((resource) => {
      kept.unshift(resource);
      return resource;
    });
  } finally {
    for (const resource of kept) await resource.close();
  }
}
