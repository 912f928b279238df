// Usage: node rank.mjs SEARCH_JSON GAME_SUMMARIES_AS_JSON < [[query, game being read], …]
// Prints the addresses that the site's search gives for each query, best first, and whether it
// calls the match weak.
import { readFileSync } from "node:fs";

// In the site, the build replaces this name. Here it must be set before the ranking is imported.
globalThis.GAME_SUMMARIES = JSON.parse(process.argv[3]);
const { Finder } = await import("../../overrides/js/search/finder.js");

const finder = new Finder(JSON.parse(readFileSync(process.argv[2], "utf8")));
const results = JSON.parse(readFileSync(0, "utf8")).map(([query, reading]) => {
  const { hits, weak } = finder.find(query, { reading });
  return { urls: hits.map(({ entry }) => entry.url), weak };
});
console.log(JSON.stringify(results));
