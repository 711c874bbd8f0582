"use strict";
const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
    js.configs.recommended,
    {
        rules: {
            eqeqeq: "error",
            "no-eval": "error",
            "no-shadow": "error",
            "no-var": "error",
            "prefer-const": "error",
            "max-len": ["error", 140],
            // A teacher's text must never be read as markup.
            "no-restricted-properties": ["error", { property: "innerHTML" }, { property: "insertAdjacentHTML" }],
        },
    },
    { files: ["resources/web/*.js"], languageOptions: { sourceType: "script", ecmaVersion: 2020, globals: globals.browser } },
    { files: ["tests/web/*.js"], languageOptions: { sourceType: "commonjs", globals: { ...globals.node, ...globals.browser } } },
];
