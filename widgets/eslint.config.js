// Holds the scripts to the browsers of .browserslistrc, and keeps `any` out of JSDoc.
// Biome does all other linting.

import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";
import jsdoc from "eslint-plugin-jsdoc";

/** Safari 15.6 lacks these, and the compat plugin cannot tell what object a method is called on. */
const TOO_NEW = [
  "checkVisibility",
  "computedStyleMap",
  "exitFullscreen",
  "fullscreenElement",
  "hidePopover",
  "requestFullscreen",
  "requestSubmit",
  "roundRect",
  "showPicker",
  "showPopover",
  "startViewTransition",
  "togglePopover",
];

const UNTYPED = {
  context: "any",
  comment: "JsdocBlock:has(JsdocTag[rawType=/\\b(any|Json|Function|Object)\\b|^[*?]$/])",
  message: "Use a type from static/generated/, or unknown.",
};

export default [
  compat.configs["flat/recommended"],
  es.configs["flat/restrict-to-es2022"],
  {
    settings: { lintAllEsApis: true, "es-x": { aggressive: true } },
    rules: {
      // Safari 15.6 has ES2022 without these two, and findLast of ES2023.
      "es-x/no-regexp-lookbehind-assertions": "error",
      "es-x/no-class-static-block": "error",
      "es-x/no-array-prototype-findlast-findlastindex": "off",
      // Without types, these take every array's map and filter for an iterator's.
      ...Object.fromEntries(
        Object.keys(es.rules)
          .filter((rule) => rule.startsWith("no-iterator-prototype-"))
          .map((rule) => [`es-x/${rule}`, "off"]),
      ),
      "no-restricted-properties": ["error", ...TOO_NEW.map((property) => ({ property }))],
      "no-restricted-syntax": [
        "error",
        {
          selector:
            "CallExpression[optional=false] > [object.name=/^(AbortSignal|URL)$/][property.name=/^(any|timeout|canParse|parse)$/]",
          message: "Safari 15.6 lacks this method.",
        },
      ],
    },
  },
  {
    // The transport carries messages without reading them, so it alone may leave them untyped.
    ignores: [
      "**/{loader,notebook-loader,stand-in}.js",
      "**/common/{app,channel}.js",
      "**/notebook/{kernel,model,start,styles}.js",
      "**/socket/*.js",
      "**/site/page.js",
    ],
    plugins: { jsdoc },
    rules: { "jsdoc/no-restricted-syntax": ["error", { contexts: [UNTYPED] }] },
  },
  {
    // These stand in for what is missing.
    files: ["**/common/fullscreen.js", "**/voila_template/polyfills.js"],
    rules: { "compat/compat": "off", "no-restricted-properties": "off" },
  },
];
