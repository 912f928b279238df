// Usage: node rank.mjs SEARCH_JSON < [[query, game being read], …]
// Prints the addresses that the site's search gives for each query, best first.
import { readFileSync } from "node:fs";
import { Finder } from "../../overrides/js/search/finder.js";

const finder = new Finder(JSON.parse(readFileSync(process.argv[2], "utf8")));
const results = JSON.parse(readFileSync(0, "utf8")).map(([query, reading]) =>
  finder.find(query, { reading }).map(({ entry }) => entry.url),
);
console.log(JSON.stringify(results));
