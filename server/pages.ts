import { readRoomCode } from "../shared/protocol/room-code.ts";

/** Each route's page, by its path in the source and in the build. */
export const PAGES = {
  "/": "controller/join.html",
  "/host": "host/pages/tv/index.html",
  "/editor": "host/pages/editor/index.html",
  "/bestiary": "host/pages/guide/index.html",
  "/watch/:code": "host/pages/watch/index.html",
  "/play/:code": "controller/join.html",
  "/j/:code": "controller/index.html",
} as const;

export type Destination = { readonly page: string; readonly status: number } | { readonly redirect: string };

/** The path of a request's address, or null if its escapes mean nothing. */
export function pathOf(url: string): string | null {
  try {
    return decodeURIComponent(url.replace(/\?.*/, ""));
  } catch {
    return null;
  }
}

/** Where an address leads. It knows nothing of which rooms exist, so it tells a guesser nothing. */
export function destinationOf(url: string): Destination {
  const path = pathOf(url);
  if (path === null) return { page: PAGES["/"], status: 400 };
  const route = path.toLowerCase().replace(/(?<=.)\/$/, "");
  if (route === "/" || route === "/host" || route === "/editor" || route === "/bestiary")
    return { page: PAGES[route], status: 200 };
  const [, kind = "j", rest = path] = route.match(/^\/(watch|play)\/(.*)/) ?? [];
  const code = readRoomCode(rest);
  if (code === null) return { page: PAGES["/"], status: 404 };
  const page = PAGES[`/${kind as "j" | "watch" | "play"}/:code`];
  if (route === `/${kind}/${code.toLowerCase()}`) return { page, status: 200 };
  return { redirect: `/${kind}/${code}${url.match(/\?.*/)?.[0] ?? ""}` };
}
