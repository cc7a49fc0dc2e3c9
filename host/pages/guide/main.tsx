import { render } from "preact";
import { speakLanguage } from "../../../shared/browser/language.ts";
import { t } from "../../../shared/browser/say.ts";
import { Guide } from "./guide.tsx";

speakLanguage(() => {
  document.title = t("guide.title");
  render(<Guide />, document.getElementById("guide") ?? document.body);
});
