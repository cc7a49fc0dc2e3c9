/** Each route's page, by its path in the source and in the build. */
export const PAGES = {
  "/": "controller/join.html",
  "/host": "host/index.html",
  "/bestiary": "host/guide/index.html",
  "/j/:code": "controller/index.html",
} as const;
