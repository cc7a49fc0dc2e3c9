import { installWithApt, isInstalled } from "./apt.js";

if (!isInstalled("redis-server")) installWithApt("redis-server");
if (!isInstalled("redis-server")) {
  console.error(`There is no redis-server, so the Redis tests ${process.env.CI ? "cannot run" : "will be skipped"}.`);
  if (process.env.CI) process.exit(1);
}
