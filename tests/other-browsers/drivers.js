// Firefox and WebKitGTK, through WebDriver. Both need a display for WebGL; xvfb-run gives one.
import { spawn } from "node:child_process";
import { Builder } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import which from "which";

const firefox = ["firefox", "firefox-esr"]
  .map((name) => which.sync(name, { nothrow: true }))
  .find(Boolean);

export const drivers = {
  Firefox: [
    "geckodriver",
    {
      browserName: "firefox",
      "moz:firefoxOptions": { binary: firefox, prefs: { "webgl.force-enabled": true } },
    },
  ],
  WebKit: ["WebKitWebDriver", { browserName: "MiniBrowser" }],
};

export async function startDriver([program, capabilities]) {
  const port = await findFreePort("127.0.0.1");
  const server = spawn(which.sync(program), [`--port=${port}`], { stdio: "ignore" });
  const address = `http://127.0.0.1:${port}`;
  try {
    await waitForServer(address, 20_000);
    const driver = await new Builder().usingServer(address).withCapabilities(capabilities).build();
    await driver.manage().setTimeouts({ script: 300_000 });
    await driver.manage().window().setRect({ width: 1440, height: 1000 });
    return { driver, stop: () => driver.quit().finally(() => server.kill()) };
  } catch (error) {
    server.kill();
    throw error;
  }
}
