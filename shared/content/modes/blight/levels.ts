import { readLevel } from "./level-file.ts";
import one from "./levels/1.json" with { type: "json" };
import two from "./levels/2.json" with { type: "json" };
import three from "./levels/3.json" with { type: "json" };
import four from "./levels/4.json" with { type: "json" };
import five from "./levels/5.json" with { type: "json" };

export const LEVELS = [one, two, three, four, five].map((data, index) =>
  readLevel({ file: `shared/content/modes/blight/levels/${index + 1}.json`, data }),
);
