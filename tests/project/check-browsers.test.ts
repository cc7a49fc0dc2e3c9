import { expect, test } from "vitest";
import { checkout } from "./checkout.ts";

const IN_OUR_SCRIPT = {
  "Array.at": "[1].at(-1)",
  "Array.toSorted": "[1].toSorted()",
  "Object.hasOwn": 'Object.hasOwn(window, "a")',
  "Iterator.map": "new Set().values().map(String)",
  "Intl.Segmenter": "new Intl.Segmenter()",
  "api.structuredClone": "structuredClone(1)",
  "AbortSignal.timeout_static": "AbortSignal.timeout(1)",
  "CanvasRenderingContext2D.roundRect": "pen.roundRect(0, 0, 1, 1)",
  "CanvasRenderingContext2D.letterSpacing": 'Object.assign(pen, { letterSpacing: "1px" })',
  scrollend_event: 'addEventListener("scrollend", () => {})',
  lookbehind_assertion: "/(?<=a)b/",
  modifier: 'new RegExp("(?i:a)b")',
  duplicate_named_capturing_groups: 'new RegExp("(?<n>a)|(?<n>b)")',
  unicodeSets: "/[[a-z]--a]/v",
  "properties.rotate": '(document.body.style.rotate = "1deg")',
  "properties.contain": '<p style={{ contain: "size" }} />',
  "elements.dialog": "<dialog />",
  "global_attributes.inert": "<p inert />",
};

const IN_A_LIBRARY = {
  "Array.findLast": "thing.findLast(Boolean)",
  "Promise.withResolvers": "Promise.withResolvers()",
  "api.CompressionStream": 'new CompressionStream("gzip")',
  unicodeSets: "/[[a-z]--a]/v",
  roundRect: "thing.roundRect(0, 0, 1, 1)",
};

const IN_STYLES = {
  "properties.translate": ".new-a { translate: 1px }",
  "properties.scale": ".new-b { scale: 2 }",
  "selectors.has": ".new-c:has(p) { color: red }",
  "at-rules.container": "@container (min-width: 1px) { .new-d { color: red } }",
  viewport_percentage_units_dynamic: ".new-e { height: 1dvh }",
  "color-mix": ".new-f { color: color-mix(in srgb, var(--ink), red) }",
  "overflow.clip": ".new-g { overflow: clip }",
};

const FINE_SCRIPT = `
  const own = { at: (index: number) => index };
  console.log(own.at(1), navigator.wakeLock?.request("screen"));
  if (typeof requestIdleCallback === "function") requestIdleCallback(() => {});`;
const FINE_STYLES = ".fine-a { top: var(--top); top: 1lvh } @supports (scale: 2) { .fine-b { scale: 2 } }";

test("check-browsers names each kind of newer feature, and lets a page use one that it tests for", async () => {
  const project = checkout();
  project.write(
    "host/pages/guide/new.tsx",
    `import { use } from "newfangled";
    const pen = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
    console.log(use, await pen, ${Object.values(IN_OUR_SCRIPT).join(",\n")});`,
  );
  project.write("host/node_modules/newfangled/package.json", '{ "name": "newfangled", "license": "MIT" }');
  project.write("host/node_modules/newfangled/LICENSE", "Free to use.");
  project.write(
    "host/node_modules/newfangled/index.js",
    `export const use = (thing) => [${Object.values(IN_A_LIBRARY)}];`,
  );
  project.write("host/pages/guide/fine.ts", FINE_SCRIPT);
  project.edit("host/pages/guide/main.tsx", (text) => `import "./new.tsx"; import "./fine.ts"; ${text}`);
  project.edit("host/pages/guide/guide.css", (text) => [text, ...Object.values(IN_STYLES), FINE_STYLES].join("\n"));
  project.edit("scripts/build/too-old.js", (text) => `${text}let tooNew = () => 1;`);

  const { code, output } = await project.run(["npm", "run", "-s", "check-browsers"]);
  const names = (source, feature, place = "") =>
    expect.soft(output).toMatch(new RegExp(`^${source}: \\S*${feature} is not in .*\\n.*${place}`, "m"));
  for (const feature of Object.keys(IN_OUR_SCRIPT)) names("host/pages/guide/new.tsx", feature);
  for (const feature of Object.keys(IN_A_LIBRARY)) names("newfangled", feature);
  for (const feature of Object.keys(IN_STYLES)) names("\\S+\\.css", feature, "(new-|@container)");
  expect(output).toContain("TopLevelAwait");
  expect(output).toMatch(/erroring file: \S+too-old/);
  expect(output).not.toMatch(/fine[.-]/);
  expect(code).toBe(1);
});
