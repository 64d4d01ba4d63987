// Fails if the page uses JavaScript, a web API or CSS that a browser in package.json lacks.

import { readdirSync, readFileSync } from "node:fs";
import DoIUse from "doiuse/lib/DoIUse.js";
import { Linter } from "eslint";
import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x/lib/index.js";
import postcss from "postcss";

const STATIC = new URL("../../plugins/cardtable_web/static/", import.meta.url);
const browsers = JSON.parse(readFileSync(new URL("package.json", import.meta.url))).browserslist;
/** These are missing only where there is no mouse, or no touch screen. */
const HARMLESS = ["css3-cursors", "css-resize", "css-touch-action"];
/** The page offers full screen only where the browser has it. */
const TESTED_FOR = ["fullscreenEnabled", "fullscreenElement", "exitFullscreen"];
/** The language as Safari 16.0 has it: ES2022, less look-behind and static blocks, and a little more. */
const LANGUAGE = {
  ...es.configs["flat/restrict-to-es2022"].rules,
  "es-x/no-class-static-block": "error",
  "es-x/no-regexp-lookbehind-assertions": "error",
  "es-x/no-array-prototype-toreversed": "off",
  "es-x/no-array-prototype-tosorted": "off",
};

function scriptFaults(source) {
  const config = {
    plugins: { compat, "es-x": es },
    settings: { browsers, polyfills: TESTED_FOR.map((name) => `document.${name}`) },
    rules: {
      "compat/compat": "error",
      "no-restricted-properties": ["error", { object: "AbortSignal", property: "any" }],
      ...LANGUAGE,
    },
  };
  return new Linter().verify(source, config).map(({ line, message }) => `${line}: ${message}`);
}

async function styleFaults(source) {
  const faults = [];
  const onFeatureUsage = ({ usage, featureData }) =>
    featureData.missing &&
    faults.push(`${usage.source.start.line}: ${featureData.title} (${featureData.missing})`);
  const check = new DoIUse({ browsers, ignore: HARMLESS, onFeatureUsage });
  await postcss([check]).process(source, { from: undefined });
  return faults;
}

// Safari 16.0 has none of these, so the checks must catch them.
const known = [
  scriptFaults("Map.groupBy([], String);"),
  scriptFaults("/(?<!a)b/.test('b');"),
  scriptFaults("AbortSignal.any([]);"),
  await styleFaults("a { & b { color: red } }"),
];
const faults = known.flatMap((found, n) => (found.length ? [] : `known fault ${n + 1} is missed`));
for (const name of readdirSync(STATIC, { recursive: true })) {
  const check = { js: scriptFaults, css: styleFaults }[name.split(".")[1]];
  const found = check ? await check(readFileSync(new URL(name, STATIC), "utf8")) : [];
  faults.push(...found.map((fault) => `${name}:${fault}`));
}
console.log(faults.join("\n") || `The page suits ${browsers.join(", ")}.`);
process.exitCode = faults.length ? 1 : 0;
