// These run in a page.

/**
 * Text that is too small, outside the safe area, cut off, spilling from its box, or on top of other text.
 * `margin` and `smallest` are shares of the window's width.
 */
export function findTextFaults({ margin = 0, smallest = 0 } = {}) {
  const layers = document.querySelectorAll(".veil, .menu, .seated > .question, .sheet");
  const walker = document.createTreeWalker(layers[layers.length - 1] ?? document.body, NodeFilter.SHOW_TEXT);
  const lines = [];
  const faults = [];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const element = node.parentElement.closest(":not(live-text)");
    const text = node.data.trim();
    if (!text || element.closest("select, noscript") || !element.checkVisibility({ opacityProperty: true })) continue;
    const size = Number.parseFloat(getComputedStyle(element).fontSize);
    if (size < smallest * innerWidth - 0.01) faults.push(`"${text}" is ${size} px`);
    const ancestors = [];
    for (let each = element; each; each = each.parentElement) ancestors.push([each, getComputedStyle(each)]);
    // A player's own name may end in an ellipsis.
    if (ancestors.some(([each, style]) => style.textOverflow === "ellipsis" && !each.translate)) continue;
    const scrolls =
      document.body.scrollHeight > innerHeight || ancestors.some(([, style]) => style.overflowY === "auto");
    const holders = [
      element.closest("button:not(.me), .as-button, .name, .score, .panel, .card, .result, .disc"),
      ...ancestors.filter(([, style]) => style.overflowX !== "visible").map(([each]) => each),
    ].flatMap((holder) => holder?.getBoundingClientRect() ?? []);
    const range = document.createRange();
    range.selectNodeContents(node);
    for (const box of range.getClientRects()) {
      const { left, right } = box;
      // The ink is about the middle of the font's box.
      const [top, bottom] = [-0.35, 0.35].map((half) => (box.top + box.bottom) / 2 + size * half);
      const isOutside = Math.min(left, innerWidth - right) < margin * innerWidth - 1;
      if (isOutside || (!scrolls && Math.min(top, innerHeight - bottom) < margin * innerHeight - 1))
        faults.push(`"${text}" is outside the safe area`);
      const spills = (holder) =>
        left < holder.left - 1 ||
        right > holder.right + 1 ||
        (!scrolls && (top < holder.top || bottom > holder.bottom));
      if (holders.some(spills)) faults.push(`"${text}" spills`);
      const under = lines.find(
        (other) =>
          other.node !== node &&
          other.left < right - 1 &&
          left < other.right - 1 &&
          other.top < bottom &&
          top < other.bottom,
      );
      if (under) faults.push(`"${text}" overlaps "${under.text}"`);
      lines.push({ text, node, left, right, top, bottom });
    }
  }
  return lines.length > 1 ? [...new Set(faults)] : ["There is next to no text"];
}

/** The words in Latin letters that a reader or a screen reader meets, but for those that are marked as no language's. */
export function findLatinWords() {
  const texts = [...document.body.querySelectorAll(":not(script, noscript, style)")]
    .filter((element) => element.translate !== false)
    .flatMap((element) => [
      ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : "")),
      ...["title", "aria-label", "placeholder", "alt"].map((name) => element.getAttribute(name) ?? ""),
    ]);
  const words = [document.title, ...texts, ...(window.paintedTexts ?? [])].join(" ").replace(/http\S+|Silkparty/g, "");
  return [...new Set(words.match(/[A-Za-z]{2,}/g))];
}

/** Run this before a page's own script, and `findLatinWords` sees what is painted on a canvas too. */
export function watchPaintedText() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.paintedTexts = [];
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    window.paintedTexts.push(text);
    fillText.call(this, text, ...place);
  };
}
