import { type ComponentChild, Fragment, h, options } from "preact";

/** It has no box of its own, so it changes no layout. */
const WRAPPER = { style: { display: "contents" }, "data-text": "" };

const isText = (child: ComponentChild): child is string | number =>
  typeof child === "string" || typeof child === "number";

function wrapped(children: ComponentChild[], tag: string): ComponentChild[] {
  // Neighbours are joined, so that a translator sees the whole sentence.
  const joined: ComponentChild[] = [];
  let last = -1;
  for (const child of children) {
    if (isText(child) && isText(joined[last])) {
      joined[last] = `${joined[last]}${child}`;
      joined.push(null);
    } else last = joined.push(child) - 1;
  }
  return joined.map((child, index) =>
    isText(child) && child !== "" ? h(tag, { ...WRAPPER, key: `${index} ${child}` }, child) : child,
  );
}

/**
 * A browser that translates a page swaps its text nodes for its own, and Preact would go on writing to the old ones.
 * So each run of text gets an element, which is replaced when the text changes. Call this before anything is drawn.
 */
export function keepTextLive(): void {
  const next = options.vnode;
  options.vnode = (vnode) => {
    const { type, props } = vnode;
    const { children } = props;
    const isOurs = (typeof type === "string" || type === Fragment) && !("data-text" in props);
    if (isOurs && (isText(children) || Array.isArray(children)))
      props.children = wrapped([children].flat(), type === "text" ? "tspan" : "live-text");
    next?.(vnode);
  };
}
