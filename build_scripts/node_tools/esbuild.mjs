// Usage: node esbuild.mjs OPTIONS_AS_JSON
import { createRequire } from "node:module";
import { resolve } from "node:path";

/** @type {typeof import("esbuild")} */
const esbuild = createRequire(resolve("package.json"))("esbuild");

try {
  await esbuild.build({ ...JSON.parse(process.argv[2]), logLevel: "silent" });
} catch (error) {
  const { errors } = /** @type {import("esbuild").BuildFailure} */ (error);
  if (!errors) throw error;
  for (const { location, text } of errors) {
    console.error(location ? `${location.file}:${location.line}: ${text}` : text);
  }
  process.exitCode = 1;
}
