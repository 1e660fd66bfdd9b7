// Reads a file of lessons, as docs/teaching.md describes it. Only words and formulas come through.
import { tr } from "../language.js";

/**
 * @typedef {object} Step
 * @property {string} id as in a link: "bandit.play"
 * @property {Lesson} lesson
 * @property {string} title
 * @property {string} link
 * @property {string} show
 * @property {string} point
 * @property {string | undefined} value
 * @property {Node[]} introduction
 * @property {Node[]} question
 * @property {{words: Node[], right: boolean}[]} options
 * @property {Node[]} task
 * @property {Node[]} explanation
 */
/** @typedef {{id: string, title: string, about: string, steps: Step[]}} Lesson */

export const largestLessonFile = 1_000_000;
export const ownFile = "own-file"; // the course that was opened from disk

const prose =
  "p ul ol li b i em strong dfn code kbd sub sup br a data span div blockquote table thead tbody tr th td";
const formulas =
  "math mrow mi mn mo mtext mspace mfrac msqrt msub msup msubsup mover munder mtable mtr mtd";
const allowed = new Set(`${prose} ${formulas}`.split(" "));

/** @param {Node} node @param {string} place @returns {Node[]} a new node, with nothing that runs or loads */
function copy(node, place) {
  if (node instanceof Text) return [new Text(node.data)];
  if (!(node instanceof Element)) return [];
  if (!allowed.has(node.localName))
    throw new Error(
      tr("{} has the element <{}>, which a lesson cannot hold.", place, node.localName),
    );
  const made = document.createElementNS(node.namespaceURI, node.localName);
  for (const name of ["lang", "display", "stretchy"])
    if (node.hasAttribute(name)) made.setAttribute(name, node.getAttribute(name) ?? "");
  const href = node.getAttribute("href")?.trim();
  if (href && made instanceof HTMLAnchorElement) {
    if (!/^(#|https?:\/\/)/i.test(href))
      throw new Error(tr("{} has a link that starts with neither https:// nor #.", place));
    Object.assign(
      made,
      { href },
      href.startsWith("#") ? {} : { target: "_blank", rel: "noreferrer" },
    );
  }
  made.append(...[...node.childNodes].flatMap((child) => copy(child, place)));
  return [made];
}

/** @param {Element} part @param {number} index @param {Set<string>} taken @returns {string} */
function idOf(part, index, taken) {
  const id = (part.getAttribute("id")?.trim() || String(index + 1)).toLowerCase();
  if (!/^[a-z0-9_-]{1,39}$/.test(id))
    throw new Error(
      tr(
        "The id {} must be up to 39 letters, digits and hyphens.",
        JSON.stringify(id.slice(0, 48)),
      ),
    );
  if (taken.has(id)) throw new Error(tr("Two lessons, or two steps of one, have the id {}.", id));
  taken.add(id);
  return id;
}

/** @param {Element} part @param {string} place @returns {string} its heading, which it loses */
function takeTitle(part, place) {
  const heading = part.querySelector(":scope > :is(h1, h2, h3, h4)");
  const title = heading?.textContent?.trim();
  if (!title) throw new Error(tr("{} has no heading.", place));
  heading?.remove();
  return title;
}

/** @param {Element} section @param {string} id @param {Lesson} lesson @returns {Step} */
function readStep(section, id, lesson) {
  const place = tr("Step {}", id);
  /** @param {Element | null} part */
  const words = (part) => [...(part?.childNodes ?? [])].flatMap((node) => copy(node, place));
  /** @param {string} name */
  const take = (name) => {
    const [part, second] = section.querySelectorAll(`:scope > [class~="${name}" i]`);
    if (second) throw new Error(tr("{} has two parts of the class {}.", place, name));
    part?.remove();
    return part ?? null;
  };
  const title = takeTitle(section, place);
  const [predict, task, explain] = ["predict", "try", "explain"].map(take);
  const list = predict?.querySelector(":scope > :is(ul, ol):last-of-type");
  list?.remove();
  const link = section.getAttribute("data-link");
  if (link === null) throw new Error(tr("{} has no data-link to set up the lab.", place));
  return {
    id,
    lesson,
    title,
    link,
    show: section.getAttribute("data-show")?.trim() ?? "",
    point: section.getAttribute("data-point")?.trim() ?? "",
    value: section.getAttribute("data-value") ?? undefined,
    introduction: words(section),
    question: words(predict),
    options: [...(list?.children ?? [])].map((item) => ({
      words: words(item),
      right: item.hasAttribute("data-right"),
    })),
    task: words(task),
    explanation: words(explain),
  };
}

/**
 * @param {ArrayBuffer} bytes
 * @param {(link: string, show: string, point: string, value: string) => unknown} check returns an Error for a bad set-up
 * @returns {Lesson[]}
 */
export function readLessons(bytes, check) {
  if (bytes.byteLength > largestLessonFile)
    throw new Error(tr("A file of lessons can have 1 MB at most."));
  const text = new TextDecoder().decode(bytes);
  if (/[\0\ufffd]/.test(text)) throw new Error(tr("The file of lessons is not text in UTF-8."));
  // A link's "&lang=" or "&times=" is not an entity, since an equals sign follows it.
  const file = new DOMParser().parseFromString(text, "text/html");
  const stray = file.querySelector("section:not(article > section), article article");
  if (stray || !file.querySelector("article"))
    throw new Error(
      tr(
        "Each lesson must be an <article>, and each of its steps a <section> in it. Check the closing tags.",
      ),
    );
  const lessonIds = new Set();
  return [...file.querySelectorAll("article")].map((article, index) => {
    const id = idOf(article, index, lessonIds);
    const place = tr("Lesson {}", id);
    const about = article.querySelector(":scope > p")?.textContent ?? "";
    /** @type {Lesson} */
    const lesson = { id, title: takeTitle(article, place), about, steps: [] };
    const stepIds = new Set();
    for (const [number, section] of article.querySelectorAll("section").entries()) {
      const step = readStep(section, `${id}.${idOf(section, number, stepIds)}`, lesson);
      const fault = check(step.link, step.show, step.point, step.value ?? "");
      if (fault instanceof Error) throw new Error(`${tr("Step {}", step.id)}: ${fault.message}`);
      lesson.steps.push(step);
    }
    if (lesson.steps.length === 0) throw new Error(tr("{} has no steps.", place));
    return lesson;
  });
}
