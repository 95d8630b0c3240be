// The browser of all these tests. `run` sets CHROMIUM.

import { chromium } from "playwright-core";

const OFFLINE = ["background-networking", "component-update", "sync", "quic", "gpu"].map((what) => `--disable-${what}`);

export const launch = () => chromium.launch({ executablePath: process.env.CHROMIUM, args: OFFLINE });
