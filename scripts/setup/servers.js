import { installWithApt, isInstalled } from "./apt.js";

/** The tests' real servers, and the package of each. */
const SERVERS = { "redis-server": "redis-server", nginx: "nginx-light", openssl: "openssl" };

const missing = () => Object.entries(SERVERS).filter(([command]) => !isInstalled(command));

if (missing().length > 0)
  installWithApt(
    missing()
      .map(([, name]) => name)
      .join(" "),
  );
for (const [command] of missing()) {
  console.error(`There is no ${command}, so its tests ${process.env.CI ? "cannot run" : "will be skipped"}.`);
  if (process.env.CI) process.exitCode = 1;
}
