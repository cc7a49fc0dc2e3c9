import { readText } from "../../shared/browser/read-text.ts";
import { hasLink, MOST_BYTES } from "../../shared/webs/files.ts";

/** Calls `open` with the text of each web that is dropped, picked, pasted, or in the page's own address. */
export function listenForWebs(open: (text: string) => void): void {
  const read = async (files: FileList | null | undefined): Promise<void> => {
    // What is too large is only stood in for.
    for (const file of Array.from(files ?? []))
      open(file.size > MOST_BYTES ? " ".repeat(MOST_BYTES + 1) : await readText(file));
  };
  const take = (event: Event, data: DataTransfer | null): void => {
    const text = data?.getData("text/plain") ?? "";
    const isWeb = hasLink(text) || (/^\s*\{/.test(text) && !(event.target instanceof HTMLInputElement));
    if (!isWeb && !data?.files.length) return;
    event.preventDefault();
    if (isWeb) open(text);
    else read(data?.files);
  };
  const readAddress = (): void => {
    const { hash, pathname, search } = location;
    if (!hasLink(hash)) return;
    // Or a reload would open it again, over whatever has been chosen or drawn since.
    history.replaceState(null, "", pathname + search);
    open(hash);
  };
  window.addEventListener("dragover", (event) => event.preventDefault());
  window.addEventListener("drop", (event) => {
    // The browser would otherwise leave the party for whatever was dropped.
    event.preventDefault();
    take(event, event.dataTransfer);
  });
  window.addEventListener("paste", (event) => take(event, event.clipboardData));
  window.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || target.type !== "file") return;
    read(target.files);
    target.value = "";
  });
  window.addEventListener("hashchange", readAddress);
  readAddress();
}
