#!/usr/bin/env node
// The installed command starts here. The server is loaded afterwards, because the wrong Node cannot load its packages.
import "./node-version.js";

import("../../server/main.ts");
