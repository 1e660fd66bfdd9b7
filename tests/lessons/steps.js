// The steps of one of our own files of lessons, as plain data.
import fs from "node:fs";
import path from "node:path";
import { web } from "../../tools/paths.js";

export function stepsOf(language) {
  const html = fs.readFileSync(path.join(web, "lessons", `${language}.html`), "utf8");
  return [...html.matchAll(/<article id="(\w+)">([^]*?)<\/article>/g)].flatMap(([, lesson, body]) =>
    [...body.matchAll(/<section([^>]*)>([^]*?)<\/section>/g)].map(([, tag, text]) => {
      const attribute = (name) => tag.match(`\\s${name}="([^"]*)"`)?.[1];
      const figures = [...text.matchAll(/<data value="([\w-]+)"\s*>([\d.]+)<\/data/g)];
      return {
        id: `${lesson}.${attribute("id")}`,
        link: attribute("data-link"),
        point: attribute("data-point"),
        value: attribute("data-value"),
        right: text.match(/<li\b[^>]*>/g)?.findIndex((li) => li.includes("data-right")),
        figures: Object.fromEntries(figures.map(([, name, shown]) => [name, shown])),
      };
    }),
  );
}
