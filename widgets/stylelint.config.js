// Holds the styles to the browsers of .browserslistrc. Biome does all other linting.
// Two plugins, since each knows features that the other does not: color-mix(), and units and nesting.

/** Only touches of comfort: a browser without one shows the same page. */
const HARMLESS = [
  "at-rules.page",
  "at-rules.page.size",
  "properties.-webkit-tap-highlight-color",
  "properties.-webkit-touch-callout",
  "properties.field-sizing",
  "properties.forced-color-adjust",
  "properties.overscroll-behavior",
  "properties.resize",
  "properties.scrollbar-width",
  "selectors.-moz-progress-bar",
  "selectors.-webkit-progress-bar",
  "selectors.-webkit-progress-value",
  "selectors.-webkit-scrollbar",
];
const HARMLESS_AT_CANIUSE = [
  "css-overscroll-behavior",
  "css-paged-media",
  "css-resize",
  "css-scrollbar",
  "css-touch-action",
  "css3-cursors-grab",
  "css3-cursors-newer",
];

export default {
  plugins: ["stylelint-browser-compat", "stylelint-no-unsupported-browser-features"],
  reportNeedlessDisables: true,
  rules: {
    "plugin/browser-compat": [true, { allow: { features: HARMLESS, partialImplementation: true } }],
    "plugin/no-unsupported-browser-features": [
      true,
      { ignore: HARMLESS_AT_CANIUSE, ignorePartialSupport: true },
    ],
    // Safari 15 lacks these, and neither plugin sees that.
    "declaration-property-value-disallowed-list": { "/^overflow/": ["/clip/"] },
    "selector-pseudo-class-disallowed-list": ["fullscreen"],
  },
};
