import { RelayLink } from "../../host/net/relay-link.ts";
import { Recorder } from "../../shared/party/sideshows.ts";
import { sourceOf } from "../../shared/party/source.ts";
import { hashWorld } from "../../shared/sim/snapshot.ts";
import type { Keep } from "../support/closing.ts";
import { hurrying, type Inspection } from "../support/host-page.ts";
import { ScriptedParty } from "../support/party.ts";
import { memoryStorage } from "../support/storage.ts";
import { waitFor } from "../support/waiting.ts";
import type { Tab } from "./engine.ts";

const PACE = 4;

type Watched = Inspection & { readonly hashes: { readonly same: number; readonly different: number } };

/** Node hosts a whole Cup, and `open` gives a page that watches it. Returns how many hashes that page compared. */
export async function proveWatching(
  { url, build }: { url: string; build: string },
  open: (code: string) => Promise<Tab>,
  keep: Keep,
): Promise<number> {
  const scripted = new ScriptedParty("seed=1&bots=0", "normal");
  const { runner } = scripted;
  const [recorder, storage] = [new Recorder(null), memoryStorage()];
  const link = keep(new RelayLink({ runner, recorder, build }, url, () => storage));
  const source = sourceOf(runner, recorder, (played) => link.audience.broadcaster?.follow(played));
  const { code } = await waitFor("a room", () => link.status.room);
  scripted.seat("Ann", "Bo", "Cy", "Di");
  const loop = setInterval(() => {
    for (let tick = 0; tick < PACE; tick++) {
      scripted.beginTick();
      source.tick();
    }
    link.audience.broadcaster?.flush();
    link.review();
  }, 1000 / 60);
  keep({ close: () => clearInterval(loop) });

  const tab = await open(code);
  const inspect = (): Promise<Watched | undefined> => tab.evaluate("window.silkparty?.inspect()");
  await waitFor("the first picture", inspect);
  await tab.evaluate(hurrying(PACE));
  runner.ask({ type: "start" });
  for (let round = 1; runner.party.screen.kind !== "podium"; round++)
    await waitFor("a round", () => runner.party.screen.kind === "podium" || (runner.party.cup?.round ?? 0) > round);
  const { hash, hashes } = await waitFor("the podium", async () => {
    const seen = await inspect();
    return seen?.screen === "podium" && seen;
  });
  if (hashes.different > 0 || hash !== hashWorld(runner.party.world))
    throw new Error(`${hashes.different} hashes differed, and the Cup ends at ${hash} here`);
  return hashes.same;
}
