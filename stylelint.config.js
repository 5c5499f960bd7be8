const ANY_VALUE = ["/^.+$/"];

export default {
  extends: "stylelint-config-standard",
  plugins: ["stylelint-plugin-use-baseline"],
  rules: {
    "media-feature-range-notation": "prefix",
    "no-descending-specificity": null,

    // The oldest browsers, in package.json, are of 2023, and so have all of Baseline 2022.
    "plugin/use-baseline": [
      true,
      {
        available: 2022,
        // A browser that lacks one of these loses only a touch of finish.
        ignoreAtRules: ["page"],
        ignoreSelectors: ["marker"],
        ignoreProperties: {
          "accent-color": ANY_VALUE,
          "break-after": ["avoid"],
          "font-family": ["math"],
          outline: ANY_VALUE,
          "paint-order": ANY_VALUE,
          "scroll-initial-target": ANY_VALUE,
          "scrollbar-width": ANY_VALUE,
        },
      },
    ],
    // Safari knows these only by their prefixed names.
    "property-no-vendor-prefix": [
      true,
      { ignoreProperties: ["/box-decoration-break|hyphens|text-size-adjust|user-select/"] },
    ],
    // Safari drops the whole shorthand if it has more than the kind of line.
    "declaration-property-value-disallowed-list": { "text-decoration": ["/\\s/"] },
    "declaration-block-no-redundant-longhand-properties": [
      true,
      { ignoreShorthands: ["text-decoration"] },
    ],
  },
};
