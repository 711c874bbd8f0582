"use strict";
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { exported, folder, lesson, open, phone, projector } = require("./browser.js");

/** @typedef {import("playwright-core").Page} Page */

const course = path.join(__dirname, "../../resources/lessons");
/** @type {(kind: string, ...lines: string[]) => string} */
const block = (kind, ...lines) => ["```" + kind, ...lines, "```", ""].join("\n");
/** @type {(position: string, ask: string, ...lines: string[]) => string} */
const exercise = (position, ask, ...lines) =>
    `# T\n\n## E\n\n${block("exercise", `position: ${position}`, `ask: ${ask}`, ...lines)}`;
/** @type {(page: Page) => Promise<string>} */
const words = (page) => page.locator(".current").innerText();
/** @type {(page: Page) => Promise<string | null>} */
const markOf = (page) => page.locator("output").getAttribute("class");
/** @type {(page: Page, text: string) => Promise<string>} */
const answer = async (page, text) => {
    await page.fill("input", text);
    await page.press("input", "Enter");
    return page.locator("output").innerText();
};

test("keys, buttons and taps step through a position", async () => {
    const page = await open(exported("nim 3 4 5"), phone);
    assert.match(await words(page), /^1\./);
    await page.keyboard.press("ArrowRight");
    await page.tap("#next");
    assert.match(await words(page), /^3\./);
    await page.tap("figure.shown");
    assert.match(await words(page), /^4\./);
    await page.keyboard.press("ArrowLeft");
    await page.tap("#back");
    assert.match(await words(page), /^2\./);
    while (await page.isEnabled("#next")) await page.keyboard.press("PageDown");
    assert.match(await words(page), /3 → 1/);
    assert.match((await page.locator("figure.shown svg").first().getAttribute("aria-label")) ?? "", /Heap 3.*5/);
});

test("a claimed edge contracts by degrees, and comes apart again", async () => {
    const page = await open(exported("bridgit 3", "--game", "--view", "contracted"));
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    const places = () =>
        page.locator("figure.shown > div circle:visible")
            .evaluateAll((discs) => discs.map((disc) => Number(disc.getAttribute("cy")).toFixed(1)).join());
    const start = await places();
    for (const key of ["ArrowRight", "ArrowLeft"]) {
        const seen = new Set();
        await page.keyboard.press(key);
        while (await page.locator(".moving").count()) {
            seen.add(await places());
            await page.clock.runFor(32);
        }
        assert.ok(seen.size > 5, `${seen.size} frames`);
        assert.equal((await places()) === start, key === "ArrowLeft");
    }
});

test("with no script it is a handout", async () => {
    const page = await open(exported(path.join(course, "en/03-nim.md")), { ...phone, javaScriptEnabled: false });
    assert.equal(await page.locator("div.step + figure:visible").count(), await page.locator("div.step + figure").count());
    assert.equal(await page.locator("nav:visible, form:visible, details + figure:visible").count(), 0);
    await page.locator(".answer summary").first().click();
    assert.equal(await page.locator("details + figure:visible").count(), 1);
});

test("it follows the system's light or dark, until the button is pressed", async () => {
    const page = await open(exported("nim 2 3"), { ...projector, colorScheme: "dark" });
    const colours = () =>
        page.evaluate(() => [
            getComputedStyle(document.documentElement).backgroundColor,
            getComputedStyle(document.querySelectorAll(".is-stone")[0]).fill,
        ]);
    assert.deepEqual(await colours(), ["rgb(22, 26, 34)", "rgb(180, 203, 242)"]);
    await page.click("#theme");
    assert.deepEqual(await colours(), ["rgb(255, 255, 255)", "rgb(36, 57, 91)"]);
});

test("of all the moves, just the winning ones are accepted", async () => {
    const heaps = [3, 5, 7];
    const page = await open(lesson(exercise(`nim ${heaps.join(" ")}`, "move")));
    const moves = heaps.flatMap((heap, index) => Array.from({ length: heap }, (_, left) => ({ index, heap, left })));
    const listed = await page.locator("form option").allInnerTexts();
    assert.equal(listed.length, moves.length + 1);
    for (const { index, heap, left } of moves) {
        await page.selectOption("form select", { label: listed.find((text) => text.includes(`${heap} → ${left}`)) });
        await page.click("[data-key] button");
        const sum = heaps.reduce((xor, other, at) => xor ^ (at === index ? left : other), 0);
        assert.equal(await markOf(page), sum === 0 ? "right" : "wrong");
    }
});

test("a tap on an edge is that move, and a wrong one is refuted", async () => {
    const game = "shannon{s--a; a--t; a--t} s t";
    const page = await open(lesson(exercise(game, "move")));
    const marks = [];
    for (const tap of await page.locator("figure.shown path[data-answer]").all()) {
        const [x, y] = await tap.evaluate((/** @type {SVGPathElement} */ curve) => {
            const middle = curve.getPointAtLength(curve.getTotalLength() / 2).matrixTransform(curve.getScreenCTM() ?? undefined);
            return [middle.x, middle.y];
        });
        await page.mouse.click(x, y);
        marks.push(await page.locator("output").innerText());
    }
    assert.deepEqual(marks.map((text) => text.startsWith("✓")), [true, false, false]);
    assert.match(marks[1], /The reply/);
});

test("where moves are too many to list, the position is typed", async () => {
    const page = await open(lesson(exercise("nim 3000 5000 7000", "move")));
    assert.match(await answer(page, "nim 3000 5000 6999"), /^✗/);
    for (const heaps of [[5000 ^ 7000, 5000, 7000], [3000, 3000 ^ 7000, 7000], [3000, 5000, 3000 ^ 5000]]) {
        const isMove = heaps[0] <= 3000 && heaps[1] <= 5000 && heaps[2] <= 7000;
        assert.match(await answer(page, `Nim  ${heaps.join(" ")}`), isMove ? /^✓/ : /^✗/);
    }
});

test("numbers are exact beyond 2^53, and choices are marked", async () => {
    let page = await open(lesson(exercise("nim 999999999999999998 1", "value")));
    assert.match(await answer(page, "999999999999999998"), /^✗/);
    assert.match(await answer(page, "many"), /whole number/);
    assert.match(await answer(page, " 999999999999999999"), /^✓/);
    page = await open(lesson(exercise("nim 1 2 3", "winner")));
    await page.click("text=The player to move >> visible=true");
    assert.equal(await markOf(page), "wrong");
    await page.click("button:text('The other player')");
    assert.equal(await markOf(page), "right");
});

test("hints come one by one, and the keys pass over the answer", async () => {
    const page = await open(lesson(`${exercise("digraph{a->b->c} a", "labels", "hint: Start at the end.")}\n## After\n\nThe end.\n`));
    assert.equal(await page.locator(".hint:visible").count(), 1);
    await page.click(".hint:visible summary");
    await page.waitForSelector(".hint.current");
    assert.match(await words(page), /Start at the end/);
    assert.equal(await page.locator(".hint:visible").count(), 2);
    await page.keyboard.press("ArrowRight");
    assert.match(await words(page), /The end/);
    await page.click(".answer summary");
    await page.waitForSelector(".answer.current + figure.shown");
    assert.match((await page.locator(".answer + figure svg").first().getAttribute("aria-label")) ?? "", /Vertex b, mover wins/);
});

test("with answers hidden, the file is the same whatever the answer", () => {
    const [won, lost] = ["nim 1000 1001", "nim 1001 1001"].map((position) => {
        const lines = ["hint: Secret hint.", "notes: Secret note."];
        const html = fs.readFileSync(lesson(exercise(position, "winner", ...lines), "--hide-answers"), "utf8");
        return html.slice(html.indexOf("<main>"), html.indexOf("</main>"));
    });
    assert.doesNotMatch(won, /Secret|data-key|data-answer|<details|data-motion/);
    assert.equal(won.replace(/[\d.]+/g, "#"), lost.replace(/[\d.]+/g, "#"));
    assert.doesNotMatch(fs.readFileSync(lesson(exercise("nim 1 2", "move", "notes: Secret note.")), "utf8"), /Secret/);
    assert.doesNotMatch(fs.readFileSync(exported("nim 3 4 5", "--hide-answers"), "utf8"), /wins|is-winning/);
});

test("a teacher's text stays text", async () => {
    const text = "</script></title><script>alert(1)</script><img src=x onerror=alert(2)> %1 &amp;";
    const graph = `digraph{a [label="${text}"]; a->b} a`;
    const links = '[go](javascript:alert(3)) $\\text{<b>}$ [q](#v:"onclick="alert(4))';
    const lines = [`position: ${graph}`, "ask: move", `text: ${text}`, `hint: ${text}`, `mark: label vertex "a" "${text}"`];
    const parts = [`# ${text}`, text, `## On ${text}`, `${text} ${links}`, block('"><script>', text), block("exercise", ...lines)];
    const page = await open(lesson(parts.join("\n\n")));
    assert.equal(await page.locator("script").count(), 1);
    assert.equal(await page.locator("img, a, b, [onclick], [onerror]").count(), 0);
    const places = [page.title(), page.innerText("h2"), page.innerText("pre"), page.textContent("figure")];
    for (const shown of await Promise.all(places))
        assert.ok(shown?.includes("</script></title><script>alert(1)"), shown ?? "");
    await page.click("text=go");
});

test("links light the board and define terms, and images and formulas are inside", async () => {
    fs.copyFileSync(path.join(__dirname, "../../docs/images/boards.png"), path.join(folder, "photo.png"));
    const text = "[This heap](#i:2) has the [mex](#term:mex) $\\frac{x_1}{2}$.\n\n![Four boards](photo.png)\n";
    const page = await open(lesson(`# T\n\n## P\n\n${text}\n${block("position", "position: nim 1 2", "show: board")}`));
    assert.equal(await page.locator("[data-lit-by]:visible").count(), 0);
    await page.hover("text=This heap");
    assert.equal(await page.locator("[data-lit-by]:visible").count(), 2);
    assert.equal(await page.locator("section mfrac msub").count(), 1);
    assert.ok(await page.getByAltText("Four boards").evaluate((/** @type {HTMLImageElement} */ image) => image.naturalWidth > 100));
    await page.click("section a");
    assert.match(await page.innerText("dialog"), /smallest|least/);
});

for (const language of ["en", "ru", "zh"]) {
    test(`each lesson in ${language} is under 2 MB, and each step of it is in view`, async () => {
        for (const name of fs.readdirSync(path.join(course, language))) {
            const file = exported(path.join(course, language, name), "--lang", language);
            assert.ok(fs.statSync(file).size < 2e6, name);
            for (const screen of language === "en" ? [phone, projector] : [phone]) {
                const page = await open(file, { ...screen, reducedMotion: "reduce" });
                const faults = await page.evaluate((width) => {
                    const found = [];
                    const next = /** @type {HTMLButtonElement} */ (document.getElementById("next"));
                    const bottom = document.querySelectorAll("nav")[0].getBoundingClientRect().top + 1;
                    for (let step = 0; !next.disabled && step < 999; ++step) {
                        next.click();
                        const current = document.querySelectorAll(".current")[0];
                        const figure = current.parentElement?.querySelector("figure.shown")?.getBoundingClientRect();
                        const box = current.getBoundingClientRect();
                        const isCovered = figure && box.height > 0 && figure.left < box.right && figure.bottom > box.top + 1;
                        if (box.top < -1 || box.top > bottom || isCovered) found.push(`words of ${step}`);
                        if (figure && (figure.top < -1 || figure.bottom > bottom)) found.push(`figure of ${step}`);
                        if (document.documentElement.scrollWidth > width) found.push(`width of ${step}`);
                    }
                    return next.disabled ? found : ["no end"];
                }, screen.viewport.width);
                assert.deepEqual(faults, [], `${name} at ${screen.viewport.width}`);
                await page.context().close();
            }
        }
    });
}
