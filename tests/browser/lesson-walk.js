// Two students who do what each step of a lesson says: one by touch, and one by keyboard alone.
const isSlider = (id) => ["symmetry", "exclusivity", "rarity"].includes(id);

export const byTouch = {
  press: (lab, selector) => lab.page.locator(selector).first().tap(),
  guess: (lab, option) => lab.page.locator("#step-options label").nth(option).tap(),
  control: (lab, id) => lab.tap(id),
  rate: (lab, share) => lab.tap("participant/rating", share),
  async set(lab, id, value) {
    if (isSlider(id)) {
      const most = Number(await lab.mirror(id).getAttribute("max"));
      const [, , width] = (await lab.probe()).controls[id];
      const margin = (id === "rarity" ? 8 : 7) / width;
      return lab.tap(id, margin + (value / most) * (1 - 2 * margin));
    }
    await lab.tap(id);
    await lab.page.keyboard.insertText(value);
    await lab.page.keyboard.press("Enter");
  },
};

async function reach(lab, locator) {
  await locator.waitFor({ state: "attached" });
  const behind = await locator.evaluate(
    (element) =>
      element.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
  await lab.tabTo(locator, behind ? "Shift+Tab" : "Tab");
}

async function choose(lab, radios, wanted) {
  const checked = radios.and(lab.page.locator(":checked"));
  await reach(lab, (await checked.count()) > 0 ? checked : radios.first());
  await lab.page.keyboard.press("Space");
  for (let left = 5; left > 0 && !(await wanted.isChecked()); --left) {
    await lab.page.keyboard.press("ArrowDown");
    await lab.probe();
  }
}

export const byKeyboard = {
  async press(lab, selector) {
    await reach(lab, lab.page.locator(selector).first());
    await lab.page.keyboard.press("Enter");
  },
  guess(lab, option) {
    const radios = lab.page.locator("#step-options input");
    return choose(lab, radios, radios.nth(option));
  },
  async control(lab, id) {
    const control = lab.mirror(id);
    const group = await control.getAttribute("name");
    if (group) return choose(lab, lab.page.locator(`#mirror [name="${group}"]`), control);
    await reach(lab, control);
    await lab.page.keyboard.press("Enter");
  },
  async rate(lab, share) {
    await reach(lab, lab.mirror("participant/rating"));
    await lab.page.keyboard.press(share < 0.5 ? "PageDown" : "PageUp");
  },
  async set(lab, id, value) {
    await byKeyboard.press(lab, "#step-find");
    if (isSlider(id)) {
      await lab.page.keyboard.press("Home");
      for (let stop = 0; stop < value; ++stop) await lab.page.keyboard.press("ArrowRight");
      return;
    }
    await lab.page.keyboard.type(value);
    await lab.page.keyboard.press("Enter");
  },
};

export async function playGame(lab, student) {
  await student.control(lab, "game/arm2");
  await student.control(lab, "game/arm1");
  const arm = await lab.point("game/arm1");
  for (let pull = 2; pull < 50; ++pull) {
    if (student === byTouch) await lab.page.touchscreen.tap(...arm);
    else await lab.page.keyboard.press("Enter");
  }
  await lab.offers("copy-code");
}

export async function takePart(lab, student) {
  await student.control(lab, "participant/start");
  for (let problem = 0; problem < 8; ++problem) {
    if (await lab.has("participant/skip")) await student.control(lab, "participant/skip");
    await student.rate(lab, 0.15 + 0.1 * problem);
    await student.control(lab, "participant/next");
  }
  await lab.offers("copy-code");
}
