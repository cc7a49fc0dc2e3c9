import { render } from "preact";
import { Guide } from "./guide.tsx";

render(<Guide />, document.getElementById("guide") ?? document.body);
