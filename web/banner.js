// What a link puts round the lab: its title, whether its result was reproduced, and its header.
import { banner, bannerTitle, fullPageLink, header, nav, verdict, write } from "./elements.js";
import { tr } from "./language.js";

/** @param {import("./page.js").App} app @param {string} labName */
export function showBanner(app, labName) {
  const { title, embed, tabs, state, verdict: text } = app.banner();
  write(bannerTitle, title);
  write(
    verdict,
    state === "waiting"
      ? tr("The numbers will be checked against the sender's once all the runs are in.")
      : text,
  );
  verdict.className = state;
  header.hidden = embed;
  nav.hidden = !tabs;
  fullPageLink.hidden = !embed;
  if (embed) fullPageLink.hash = app.linkOutOfFrame();
  banner.hidden = !title && !state && !embed;
  const pageTitle = `${title || labName} · LS Lab`;
  if (document.title !== pageTitle) document.title = pageTitle;
}
