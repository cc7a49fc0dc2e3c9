import { onTestFinished } from "vitest";
import { openBadNetwork } from "../../scripts/support/bad-network.ts";

export async function badNetwork(target) {
  const network = await openBadNetwork(target);
  onTestFinished(network.close);
  return network;
}
