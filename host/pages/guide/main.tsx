import { render } from "preact";
import { say } from "../../../shared/browser/say.ts";
import { msg } from "../../../shared/words/message.ts";
import { Guide } from "./guide.tsx";

document.title = say(msg("guide.title"));
render(<Guide />, document.getElementById("guide") ?? document.body);
