import type { IncomingHttpHeaders } from "node:http";

/** The longest that a host name and its port can be. Anything longer would not fit a QR code. */
const MAX_ORIGIN_LENGTH = 270;

/** The origin of the page that made a request. A page's polling GET names it only in `Referer`. */
export function pageOriginOf({ origin, referer }: IncomingHttpHeaders): string | undefined {
  if (origin !== undefined || referer === undefined) return origin;
  return URL.canParse(referer) ? new URL(referer).origin : "null";
}

/** Whether a request was made by one of our own pages, or by something that is not a browser. */
export function isFromOwnSite(
  headers: IncomingHttpHeaders,
  publicOrigin: string | undefined,
  trustProxy: boolean,
): boolean {
  const origin = pageOriginOf(headers);
  if (origin === undefined) {
    // Another site's <img> or <script> can hide where it is from, but it cannot hide that it is in a browser.
    const isBrowser = headers["user-agent"]?.startsWith("Mozilla/") ?? false;
    return !isBrowser || headers["sec-fetch-site"] === "same-origin";
  }
  const host = (trustProxy && headers["x-forwarded-host"]) || headers.host;
  return origin.length <= MAX_ORIGIN_LENGTH && [`http://${host}`, `https://${host}`, publicOrigin].includes(origin);
}
