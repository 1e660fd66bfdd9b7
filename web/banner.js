// What a link puts round the lab: its title, whether its result was reproduced, and its header.
import { banner, bannerRun, bannerTitle, fullPageLink, header, nav, verdict } from "./elements.js";

const waiting = "The numbers will be checked against the sender's once all the runs are in.";

/**
 * Setting the same text again would have a screen reader say it again.
 * @param {HTMLElement} element
 * @param {string} text
 */
function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {import("./page.js").App} app @param {string} labName */
export function showBanner(app, labName) {
  const { title, embed, tabs, state, verdict: text, offersRun } = app.banner();
  write(bannerTitle, title);
  write(verdict, state === "waiting" ? waiting : text);
  verdict.className = state;
  header.hidden = embed;
  nav.hidden = !tabs;
  fullPageLink.hidden = !embed;
  if (embed) fullPageLink.hash = app.shareLink(false, false, false, "", "");
  bannerRun.hidden = !offersRun;
  banner.hidden = !title && !state && !embed && !offersRun;
  const pageTitle = `${title || labName} · LS Lab`;
  if (document.title !== pageTitle) document.title = pageTitle;
}
