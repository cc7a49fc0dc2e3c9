import { check } from "../../../shared/webs/check.ts";
import type { PlayableWeb } from "../../../shared/webs/document.ts";

self.addEventListener("message", ({ data }: MessageEvent<PlayableWeb>) => {
  for (const findings of check(data)) self.postMessage(findings);
});
