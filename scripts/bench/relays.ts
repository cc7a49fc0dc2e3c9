import { BUILT_RELAY, type Service, startService } from "../support/service.ts";

export const startOurRelay = (): Promise<Service> => startService(process.execPath, BUILT_RELAY);

export const startBareRelay = (): Promise<Service> => startService(process.execPath, ["scripts/bench/bare-relay.js"]);
