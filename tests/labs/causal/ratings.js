import path from "node:path";
import { root } from "../../../tools/paths.js";

export const publishedRatings = path.join(root, "data", "causal-ratings.csv");
