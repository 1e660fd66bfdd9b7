// The lab in one tab. Controls are found by id and then really clicked.
import { isFinished, isSettled } from "./conditions.js";

// Only a test that is failing waits this long, so it can allow for a very busy machine.
const longestWait = 120_000;

export class Lab {
  errors = [];

  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(longestWait);
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on(
      "console",
      (entry) => /Content.Security.Policy/.test(entry.text()) && this.errors.push(entry.text()),
    );
  }

  /** The last frame's controls and texts, and the app's state, once all input has been drawn. */
  async probe() {
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    return this.#probeWhen(isSettled);
  }

  /** The frame with all the runs in. Until then some captions are longer. */
  async finished() {
    await this.probe();
    return this.#probeWhen(isFinished);
  }

  /** The frame after which the page asks for no other, as when the stage has replayed. */
  async atRest() {
    for (let last; ;) {
      const { frames } = await this.finished();
      if (frames === last) return this.probe();
      last = frames;
    }
  }

  async #probeWhen(condition) {
    await this.page.waitForFunction(condition);
    return this.page.evaluate(() => window.lslab.probe());
  }

  /** Waits until the app's state meets `condition`, and returns that state. */
  async reaches(condition) {
    for (const deadline = Date.now() + longestWait; ;) {
      const { state } = await this.probe();
      if (condition(state)) return state;
      if (Date.now() > deadline) throw new Error(`Never ${condition}: ${JSON.stringify(state)}`);
    }
  }

  async state() {
    return (await this.probe()).state;
  }

  async stage() {
    return (await this.state()).stage;
  }

  async has(id) {
    return id in (await this.probe()).controls;
  }

  /** Waits until there is such a control. */
  async offers(id) {
    await this.page.waitForFunction((control) => control in window.lslab.probe().controls, id);
  }

  /** Whether this one of a group of choices is the chosen one. */
  async isChosen(id) {
    await this.probe();
    return this.mirror(id).isChecked();
  }

  async value(id) {
    await this.probe();
    return this.mirror(id).inputValue();
  }

  async text() {
    return (await this.probe()).texts.join("\n");
  }

  /** Waits until the canvas shows `pattern`, and returns the match. For words and shown numbers. */
  async sees(pattern) {
    const shown = ({ source, flags }) =>
      window.lslab.probe()?.texts.join("\n").match(RegExp(source, flags));
    const { source, flags } = pattern;
    try {
      return await (await this.page.waitForFunction(shown, { source, flags })).jsonValue();
    } catch (cause) {
      throw new Error(`Never saw ${pattern} in:\n${await this.text()}`, { cause });
    }
  }

  /** A point in a control, in page coordinates; `x` and `y` are fractions of its size. */
  async point(id, x = 0.5, y = 0.5) {
    const { controls, scale } = await this.probe();
    if (!controls[id]) throw new Error(`No control ${id} among ${Object.keys(controls)}`);
    const [left, top, width, height] = controls[id].map((length) => scale * length);
    const canvas = await this.page.locator("#lab").boundingBox();
    return [canvas.x + left + x * width, canvas.y + top + y * height];
  }

  async click(id, x, y) {
    await this.page.mouse.click(...(await this.point(id, x, y)));
    await this.probe();
  }

  /** Clicks a button of the page round the canvas. */
  async press(selector) {
    await this.page.click(selector);
    await this.probe();
  }

  async drag(from, to) {
    await this.page.mouse.move(...from);
    await this.page.mouse.down();
    await this.page.mouse.move(...to, { steps: 4 });
    await this.probe();
    await this.page.mouse.up();
    await this.probe();
  }

  async type(id, text) {
    await this.click(id);
    await this.page.keyboard.type(text);
    await this.page.keyboard.press("Enter");
    await this.probe();
  }

  /** The element that stands for a control, for the keyboard and screen readers. */
  mirror(id) {
    return this.page.locator(`#mirror [data-control="${id}"]`);
  }

  mirroredIds() {
    return this.page.$$eval("#mirror [data-control]", (all) =>
      all.map(({ dataset }) => dataset.control),
    );
  }

  /** Presses Tab until `locator` has the focus. */
  async tabTo(locator, key = "Tab") {
    await locator.waitFor({ state: "attached" });
    for (let left = 120; left > 0; --left) {
      if (await locator.evaluate((element) => element === document.activeElement)) return;
      await this.page.keyboard.press(key);
    }
    throw new Error(`The keyboard never reached ${locator}`);
  }

  /** Taps a control, scrolling the page to it first. */
  async tap(id, x, y) {
    const [, down] = await this.point(id, x, y);
    const { height } = this.page.viewportSize();
    if (down < 100 || down > height - 20)
      await this.page
        .locator("#work")
        .evaluate((work, by) => work.scrollBy(0, by), down - height / 2);
    await this.page.touchscreen.tap(...(await this.point(id, x, y)));
    await this.probe();
  }

  /** Moves fingers along their paths, each a [from, to]. */
  async gesture(...paths) {
    const session = await this.page.context().newCDPSession(this.page);
    const at = (share) =>
      paths.map(([from, to], id) => ({
        id,
        x: from[0] + share * (to[0] - from[0]),
        y: from[1] + share * (to[1] - from[1]),
      }));
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
    for (let step = 1; step <= 6; ++step) {
      await session.send("Input.dispatchTouchEvent", {
        type: "touchMove",
        touchPoints: at(step / 6),
      });
      await this.probe();
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await this.probe();
  }

  /** Loses the WebGL context, and returns a function that restores it. */
  async loseGraphics() {
    const canvas = this.page.locator("#lab");
    const control = await canvas.evaluateHandle((lab) =>
      lab.getContext("webgl2").getExtension("WEBGL_lose_context"),
    );
    const act = (method, event) =>
      canvas.evaluate(
        (lab, [target, name, type]) =>
          new Promise((resolve) => {
            lab.addEventListener(type, () => setTimeout(resolve));
            target[name]();
          }),
        [control, method, event],
      );
    await act("loseContext", "webglcontextlost");
    return () => act("restoreContext", "webglcontextrestored").then(() => this.probe());
  }

  async pause() {
    await this.page.keyboard.press("Space");
    await this.probe();
  }

  /** The address bar's link. After many changes in a row it follows the page a moment later. */
  async link() {
    await this.page.waitForFunction(() => location.hash === window.lslab.link());
    return this.page.evaluate(() => location.hash);
  }

  /** Shows a link, and waits for its runs. */
  async show(link) {
    await this.run(link);
    return this.finished();
  }

  /** Puts a link in the address bar, as a user who edits it does. */
  async setAddress(hash) {
    await this.page.evaluate(
      (link) =>
        new Promise((resolve) => {
          addEventListener("hashchange", () => resolve(), { once: true });
          location.hash = link;
        }),
      hash,
    );
    await this.probe();
  }

  async reload() {
    await this.page.reload();
    await this.page.evaluate(() => window.lslab.ready);
  }

  /** Drops a file on the page. `contents` is text or bytes. */
  async drop(name, contents, target = "#lab") {
    const dataTransfer = await this.page.evaluateHandle(
      ([fileName, bytes]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([Uint8Array.from(bytes)], fileName));
        return transfer;
      },
      [name, [...Buffer.from(contents)]],
    );
    await this.page.dispatchEvent(target, "drop", { dataTransfer });
  }

  /** Goes to another lab by the header. */
  async goTo(lab) {
    await this.page.click(`nav [data-lab="${lab}"]`);
    await this.reaches((state) => state.lab === lab);
  }

  run(link) {
    return this.page.evaluate((text) => window.lslab.run(text), link);
  }

  /** Waits for the page's message to match. */
  async warns(pattern) {
    await this.page.locator("#message p", { hasText: pattern }).waitFor();
  }

  /** Waits for the check of a link's digest to end as "same" or "different". */
  async judges(verdict) {
    await this.page.locator(`#verdict.${verdict}`).waitFor();
  }

  async message() {
    const box = this.page.locator("#message p");
    return (await box.isVisible()) ? box.textContent() : null;
  }
}
