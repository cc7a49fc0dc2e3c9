import { type Plugin, runnerImport } from "vite";

/** Loaded late, because a wrong level throws on import, and that must not break the reading of Vite's settings. */
async function loadPictures(): Promise<Map<string, string>> {
  const file = "./scripts/build/card-pictures.ts";
  return (await runnerImport<typeof import("./card-pictures.ts")>(file, { configFile: false })).module.cardPictures();
}

/** Gives phones the pictures on the captain's cards: as files of the build, and from the development server. */
export function serveCards(): Plugin {
  let served: ReturnType<typeof loadPictures> | undefined;
  return {
    name: "serve-cards",
    async generateBundle() {
      if (this.environment.name !== "controller") return;
      for (const [address, source] of await loadPictures())
        this.emitFile({ type: "asset", fileName: address.slice(1), source });
    },
    watchChange() {
      served = undefined;
    },
    configureServer({ middlewares }) {
      middlewares.use(({ url = "" }, response, next) => {
        if (!url.startsWith("/assets/")) return next();
        served ??= loadPictures();
        served.then(
          (pictures) =>
            pictures.has(url)
              ? response.writeHead(200, { "content-type": "image/svg+xml" }).end(pictures.get(url))
              : next(),
          next,
        );
      });
    },
  };
}
