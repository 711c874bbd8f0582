// Steps through the page, and marks its exercises. Every motion and every answer was worked out at export.
"use strict";
{
    /**
     * @typedef {{text: string, isRight: boolean, reason: string}} Answer
     * @typedef {{answers: Answer[], otherwise: string[]}} Key
     */

    /** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
    const all = (selector, within = document) => Array.from(within.querySelectorAll(selector));

    const root = document.documentElement;
    const words = all("nav")[0].dataset;
    const back = /** @type {HTMLButtonElement} */ (all("#back")[0]);
    const next = /** @type {HTMLButtonElement} */ (all("#next")[0]);
    const pages = /** @type {HTMLSelectElement} */ (all("#pages")[0]);
    const dialog = /** @type {HTMLDialogElement} */ (all("dialog")[0]);
    const sections = all("section");
    const steps = all(".step");
    const stillness = matchMedia("(prefers-reduced-motion: reduce)");
    const millisecondsOfChange = 300;
    let current = steps[0];
    let finishMotion = () => {};

    /** @type {(step: Element) => HTMLElement} */
    const sectionOf = (step) => /** @type {HTMLElement} */ (step.closest("section"));
    /** @type {(step: Element) => boolean} */
    const isFolded = (step) => step.matches("details:not([open])");

    /**
     * A step with no figure of its own keeps the last one that has been asked for.
     * @type {(step: Element) => Element | undefined}
     */
    const figureOf = (step) => {
        for (let /** @type {Element | null} */ other = step; other; other = other.previousElementSibling)
            if (!isFolded(other) && other.nextElementSibling?.matches("figure")) return other.nextElementSibling;
        return undefined;
    };

    /**
     * Between two values that differ only in their numbers.
     * @type {(from: string, to: string, share: number) => string}
     */
    const mix = (from, to, share) => {
        const number = /-?[\d.]+/g;
        const ends = to.match(number) ?? [];
        let index = 0;
        return from.replace(number, (start) => String(Number(start) + (Number(ends[index++] ?? start) - Number(start)) * share));
    };

    /**
     * Plays the change that leads to a figure, or takes it back.
     * @type {(figure: HTMLElement, isBackwards: boolean, then: () => void) => void}
     */
    const play = (figure, isBackwards, then) => {
        const tracks = all("[data-motion]", figure).flatMap((element) =>
            (element.dataset.motion ?? "").split("|").map((motion) => {
                const [name, values] = motion.split("=");
                return { element, name, values: values.split(";") };
            }),
        );
        /** @type {(time: number) => void} */
        const show = (time) => {
            const place = time * Number(figure.dataset.samples);
            for (const { element, name, values } of tracks) {
                const index = Math.min(Math.floor(place), values.length - 1);
                element.setAttribute(name, mix(values[index], values[index + 1] ?? values[index], place % 1));
            }
        };
        const duration = millisecondsOfChange * Number(all("svg", figure)[0].dataset.pace);
        const start = performance.now();
        let request = 0;
        const advance = () => {
            const time = (performance.now() - start) / duration;
            if (time >= 1) {
                finishMotion();
                return;
            }
            show(isBackwards ? 1 - time : time);
            request = requestAnimationFrame(advance);
        };
        finishMotion = () => {
            finishMotion = () => {};
            cancelAnimationFrame(request);
            figure.classList.remove("moving");
            show(1);
            then();
        };
        figure.classList.add("moving");
        advance();
    };

    /** @type {(step: HTMLElement) => void} */
    const showFigure = (step) => {
        const figures = all("figure", sectionOf(step));
        const wanted = figureOf(step);
        const from = figures.findIndex((figure) => figure.matches(".shown"));
        const to = figures.findIndex((figure) => figure === wanted);
        const swap = () => figures.forEach((figure) => figure.classList.toggle("shown", figure === wanted));
        const later = figures[Math.max(from, to)];
        if (Math.abs(to - from) !== 1 || Math.min(from, to) < 0 || !later.dataset.samples || stillness.matches) {
            swap();
            return;
        }
        if (to > from) swap();
        play(later, to < from, swap);
    };

    /**
     * Brings a step into the room that its figure and the bar leave.
     * @type {(step: HTMLElement, isNewPage: boolean) => void}
     */
    const scrollToStep = (step, isNewPage) => {
        const section = sectionOf(step);
        if (step === steps[0]) scrollTo(0, 0);
        else if (isNewPage) section.scrollIntoView();
        const figure = all("figure.shown", section)[0]?.getBoundingClientRect();
        const box = step.getBoundingClientRect();
        const top = figure && figure.left < box.right ? figure.height : 0;
        const bottom = all("nav")[0].getBoundingClientRect().top;
        if (!isNewPage || step !== all(".step", section)[0])
            scrollBy(0, Math.min(box.top - top, Math.max(0, box.bottom - bottom + 8)));
    };

    /** @type {(way: number) => HTMLElement | undefined} */
    const neighbour = (way) => {
        const open = steps.filter((step) => step === current || !isFolded(step));
        return open[open.indexOf(current) + way];
    };

    /** @type {(cue: HTMLElement | null) => void} */
    const light = (cue) => {
        const step = cue?.closest(".step");
        const figure = step && figureOf(step);
        for (const element of all("[data-lit-by]"))
            element.classList.toggle("lit", element.dataset.litBy === cue?.dataset.cue && Boolean(figure?.contains(element)));
    };

    /** @type {(step: HTMLElement | undefined, scrolls?: boolean) => void} */
    const go = (step, scrolls = true) => {
        if (!step) return;
        finishMotion();
        light(null);
        const isNewPage = sectionOf(step) !== sectionOf(current);
        current.classList.remove("current");
        current.removeAttribute("aria-current");
        current = step;
        current.classList.add("current");
        current.setAttribute("aria-current", "step");
        showFigure(step);
        pages.selectedIndex = sections.indexOf(sectionOf(step));
        back.disabled = !neighbour(-1);
        next.disabled = !neighbour(1);
        if (scrolls) scrollToStep(step, isNewPage);
    };

    /**
     * A reader who has scrolled to another page goes on from there.
     * @type {(way: number) => void}
     */
    const turn = (way) => {
        const box = sectionOf(current).getBoundingClientRect();
        const inView = steps.find((step) => !isFolded(step) && step.getBoundingClientRect().top > 0);
        const isLeft = box.bottom < innerHeight / 4 || box.top > innerHeight * 0.75;
        go(isLeft && inView && sectionOf(inView) !== sectionOf(current) ? inView : neighbour(way));
    };

    /** @type {(text: string) => string} */
    const spelling = (text) => (text.normalize("NFKC").toLowerCase().match(/[\p{L}\d]+|\S/gu) ?? []).join(" ");

    /** @type {(reason: string) => Partial<Answer>} */
    const wrong = (reason) => ({ isRight: false, reason });

    /** @type {(key: Key, field: HTMLInputElement) => Partial<Answer>} */
    const lookUp = (key, field) => {
        if (field.inputMode !== "numeric")
            return key.answers.find(({ text }) => spelling(text) === spelling(field.value)) ?? wrong(key.otherwise[0]);
        const digits = field.value.normalize("NFKC").trim();
        if (!/^\d+$/.test(digits)) return { reason: words.noNumber };
        const [guess, right] = [BigInt(digits), BigInt(key.answers[0].text)];
        return guess === right ? key.answers[0] : wrong(key.otherwise[guess < right ? 0 : 1].replace("%1", String(guess)));
    };

    /** @type {(form: HTMLElement, chosen?: string) => void} */
    const mark = (form, chosen) => {
        const key = /** @type {Key} */ (JSON.parse(form.dataset.key ?? ""));
        const field = form.querySelector("input");
        const { isRight, reason = "" } = field ? lookUp(key, field) : key.answers[Number(chosen)];
        const output = all("output", form)[0];
        const verdict = document.createElement("strong");
        output.className = isRight === undefined ? "" : isRight ? "right" : "wrong";
        verdict.textContent = words[output.className] ?? "";
        output.replaceChildren(verdict, reason);
        const step = /** @type {HTMLElement} */ (form.closest(".step"));
        for (const tap of all("[data-answer]", figureOf(step) ?? form))
            tap.classList.toggle("chosen", tap.dataset.answer === chosen);
        go(step, false);
        scrollBy(0, Math.max(0, output.getBoundingClientRect().bottom - all("nav")[0].getBoundingClientRect().top + 8));
    };

    /** @type {(figure: HTMLElement, target: Element, event: MouseEvent) => void} */
    const tapFigure = (figure, target, event) => {
        const form = all("[data-key]", sectionOf(figure)).find((quiz) => figureOf(quiz.closest(".step") ?? quiz) === figure);
        const list = form?.querySelector("select");
        const chosen = target.getAttribute("data-answer");
        if (form && list && chosen) {
            list.value = chosen;
            mark(form, chosen);
        } else if (!form && !figure.previousElementSibling?.matches("details")) {
            const box = figure.getBoundingClientRect();
            const here = steps.filter((step) => figureOf(step) === figure);
            if (!here.includes(current) && sectionOf(current) !== sectionOf(figure)) go(here[0], false);
            go(neighbour(event.clientX < box.left + box.width / 4 ? -1 : 1));
        }
    };

    addEventListener("click", (event) => {
        const target = /** @type {Element} */ (event.target);
        const term = document.getElementById(target.closest("a")?.getAttribute("href")?.slice(1) ?? "");
        const figure = target.closest("figure");
        const step = /** @type {HTMLElement | null} */ (target.closest(".step"));
        if (term) {
            event.preventDefault();
            all("dl", dialog)[0].replaceChildren(...Array.from(term.children, (part) => part.cloneNode(true)));
            if (!dialog.open) dialog.showModal();
        } else if (target === dialog) {
            dialog.close();
        } else if (figure && getSelection()?.isCollapsed) {
            tapFigure(figure, target, event);
        } else if (step && !target.closest("summary")) {
            if (step !== current) go(step, false);
            light(target.closest("[data-cue]"));
        }
    });

    addEventListener("keydown", (event) => {
        const isTyping = /** @type {Element} */ (event.target).matches("input, [data-key] select");
        const way = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 }[event.key];
        if (!way || isTyping || dialog.open || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        turn(way);
    });

    for (const cue of all(".step [data-cue]")) {
        cue.tabIndex = 0;
        for (const name of ["mouseenter", "focus"]) cue.addEventListener(name, () => light(cue));
        for (const name of ["mouseleave", "blur"]) cue.addEventListener(name, () => light(null));
    }
    for (const fold of all("details")) {
        fold.addEventListener("toggle", () => {
            if (!isFolded(fold)) go(fold);
            else if (fold === current) go(neighbour(-1), false);
        });
    }
    for (const form of all("[data-key]")) {
        form.addEventListener("submit", (event) => {
            event.preventDefault();
            mark(form, form.querySelector("select")?.value ?? event.submitter?.getAttribute("value") ?? undefined);
        });
    }
    for (const listing of navigator.clipboard ? all('pre:not([data-language=""], [data-language="text"])') : []) {
        const button = document.createElement("button");
        button.textContent = words.copy ?? "";
        button.onclick = async () => {
            await navigator.clipboard.writeText(`${listing.textContent}\n`);
            button.textContent = words.copied ?? "";
        };
        listing.after(button);
    }
    sections.forEach((section, index) => {
        pages.add(new Option(`${index + 1}. ${(all("h2", section)[0] ?? all("h1")[0]).textContent}`));
        showFigure(all(".step", section)[0]);
    });

    pages.hidden = sections.length < 2;
    pages.onchange = () => go(all(".step", sections[pages.selectedIndex])[0]);
    back.onclick = () => turn(-1);
    next.onclick = () => turn(1);
    all("#theme")[0].onclick = () => (root.dataset.theme = getComputedStyle(root).colorScheme === "dark" ? "light" : "dark");
    root.classList.add("live");
    go(all("section:target .step")[0] ?? current, false);
}
