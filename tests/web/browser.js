// Exports pages with the program that NIMBRIDGE names, and opens them in the Chromium on the PATH.
"use strict";
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after, afterEach } = require("node:test");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const folder = fs.mkdtempSync(path.join(os.tmpdir(), "nimbridge-web-"));
const launched = chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
});
const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const projector = { viewport: { width: 1280, height: 720 } };
/** @type {string[]} */
const mishaps = [];
let files = 0;

afterEach(async () => {
    await Promise.all((await launched).contexts().map((context) => context.close()));
    assert.deepEqual(mishaps.splice(0), []);
});
after(async () => {
    await (await launched).close();
    fs.rmSync(folder, { recursive: true });
});

/** @type {(...args: string[]) => string} */
const run = (...args) => execFileSync(process.env.NIMBRIDGE ?? "nimbridge", args, { encoding: "utf8", stdio: "pipe" });

/** @type {(...args: string[]) => string} */
const exported = (...args) => {
    const file = path.join(folder, `${++files}.html`);
    run("export", ...args, "-o", file);
    return file;
};

/** @type {(markdown: string, ...args: string[]) => string} */
const lesson = (markdown, ...args) => {
    const file = path.join(folder, "lesson.md");
    fs.writeFileSync(file, markdown);
    return exported(file, ...args);
};

/**
 * The test fails if the page asks for anything, opens a prompt or reports an error.
 * @type {(file: string, options?: import("playwright-core").BrowserContextOptions) => Promise<import("playwright-core").Page>}
 */
const open = async (file, options = projector) => {
    const page = await (await (await launched).newContext({ offline: true, ...options })).newPage();
    const address = pathToFileURL(file).href;
    page.on("request", (request) => {
        if (request.url() !== address && !request.url().startsWith("data:")) mishaps.push(request.url());
    });
    page.on("console", (message) => mishaps.push(message.text()));
    page.on("pageerror", (error) => mishaps.push(error.message));
    page.on("dialog", (dialog) => mishaps.push(dialog.message()) && dialog.dismiss());
    await page.goto(address);
    return page;
};

module.exports = { exported, folder, lesson, open, phone, projector };
