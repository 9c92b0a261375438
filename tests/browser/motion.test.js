// Each kind of motion, caught under way and judged by where things stand on the screen.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { inScratch } from "../peers/support.js";
import { deck, frames, gamedeck, goToSlide, slideCount, visit } from "./support.js";

const MOVING = { reducedMotion: "no-preference" };
const [takeAway, twoPly] = [deck("take-away"), deck("two-ply")];
/** A value on its way, or counters that leave. */
const SPRITE = "#stage > svg > g:not([data-part])";
/** What lingers of the slide before. */
const GHOST = "[data-part=figure] > g:not([data-vertex], [data-from], [data-value], [data-halo], [data-label], [data-bounds], [data-cut], [data-subtree], [data-branch-label])";

/** Turns the slide, and holds its motions at their start. */
const turnAndHold = (page) =>
  page.evaluate(() => {
    dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
    document.getAnimations().forEach((animation) => animation.pause());
  });
const seek = (page, time) => page.evaluate((time) => document.getAnimations().forEach((animation) => (animation.currentTime = time)), time);

async function arriveAt(t, address, pattern) {
  const page = await visit(t, address, MOVING);
  await goToSlide(page, pattern, 1);
  await turnAndHold(page);
  return page;
}

const centre = (page, selector) =>
  page.locator(selector).first().evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  });
const distance = ([x, y], [otherX, otherY]) => Math.hypot(x - otherX, y - otherY);
const styleOf = (page, selector, property) => page.locator(selector).first().evaluate((element, property) => parseFloat(getComputedStyle(element)[property]), property);

/** What `read` gives at the start of the motions, in their middle and at their end. */
async function overTime(page, read, middle = 220) {
  const seen = [];
  for (const time of [0, middle, 499]) seen.push(await seek(page, time).then(read));
  return seen;
}

/** The thing goes from near `from` to near `to`, and is between them on its way. */
async function assertTravels(page, selector, from, to) {
  const [start, middle, end] = await overTime(page, () => centre(page, selector));
  assert.ok(distance(start, from) < 6 && distance(end, to) < 6, `${start} to ${end}, not ${from} to ${to}`);
  assert.ok([from, to].every((place) => distance(middle, place) > distance(from, to) / 8), `${middle}`);
}

test("a value travels from the child that gave it to its parent, under each search", async (t) => {
  const chance = deck("tree", "--set", "tree=[[3, 12], [2, 4]]", "-a", "expectimax,backward-induction");
  for (const [address, pattern, value, child, parent] of [
    [twoPly, /C = min\(H/, "2", "H", "C"],
    [twoPly, /v = min\(3, 12\)/, "12", "F", "B"],
    [deck("payoff-nim"), /v = max\(−∞, −3\)/, "−3", "B", "A"],
    [chance, /v = max\(3, 2\)/, "2", "C", "A"],
    [deck("centipede"), /⇒ E = /, "4, 2", "F", "E"],
  ]) {
    const page = await arriveAt(t, address, pattern);
    assert.deepEqual(await page.locator(SPRITE).allTextContents(), [value]);
    const [from, to] = await Promise.all([child, parent].map((name) => centre(page, `#stage [data-value=${name}]`)));
    await assertTravels(page, SPRITE, from, to);
  }
});

test("the values that a step uses travel to it, under each algorithm on digraphs and sums", async (t) => {
  for (const [address, pattern, values, target] of [
    [takeAway, /g\(7\) = mex/, ["0", "1", "2"], "7"],
    [takeAway, /L\(4\) = 1 \+/, ["3"], "4"],
    [deck("cycles"), /d\(e\) = 1 \+ d\(h\)/, ["2"], "e"],
    [deck("kayles"), /g\(2\) = mex/, ["0", "1"], "2"],
    [deck("nim", "-a", "nim-sum", "--set", "piles=3,4,5"), /0 ⊕ 1 ⊕ 1 = 0/, ["0", "1", "1"], "4,0"],
  ]) {
    const page = await arriveAt(t, address, pattern);
    assert.deepEqual((await page.locator(SPRITE).allTextContents()).sort(), values);
    await seek(page, 499);
    assert.ok(distance(await centre(page, SPRITE), await centre(page, `#stage [data-value="${target}"] text`)) < 6);
  }
});

test("α and β travel down", async (t) => {
  const page = await arriveAt(t, twoPly, /α = 3, β = \+∞, v = \+∞/);
  await seek(page, 499);
  const [from, to] = await Promise.all(["A", "C"].map((name) => centre(page, `#stage [data-bounds=${name}]`)));
  await assertTravels(page, "#stage [data-bounds=C]", from, to);
});

test("an arc is drawn from its tail, and a cut is struck", async (t) => {
  for (const [address, pattern, line] of [
    [takeAway, /g\(7\) = mex/, '[data-from="7"][data-to="4"] path[fill=none]'],
    [twoPly, /⇒ C ≤ 2/, "[data-cut=I] path"],
  ]) {
    const page = await arriveAt(t, address, pattern);
    const length = await page.locator(`#stage ${line}`).first().evaluate((path) => path.getTotalLength());
    const [start, middle, end] = await overTime(page, () => styleOf(page, `#stage ${line}`, "strokeDashoffset"), 130);
    assert.ok(start >= length && middle > 0 && middle < start && end === 0, `${[start, middle, end]} of ${length}`);
  }
});

test("a deleted vertex fades with its arcs", async (t) => {
  const page = await arriveAt(t, takeAway, /D = \{4, 5/);
  // 0, 1, 2 and 3 go, and each has three arcs that lead to it.
  const [vertices, arcs] = [`#stage ${GHOST}:has(text)`, `#stage ${GHOST}:has(path)`];
  assert.deepEqual([await page.locator(vertices).count(), await page.locator(arcs).count()], [4, 12]);
  for (const selector of [vertices, arcs]) {
    const [start, middle, end] = await overTime(page, () => styleOf(page, selector, "strokeOpacity"));
    assert.ok(start === 1 && middle > 0.1 && middle < 0.9 && end === 0);
  }
});

test("counters leave their pile", async (t) => {
  const page = await arriveAt(t, takeAway, /9 → 8 → 7 → 4$/);
  assert.equal(await page.locator(`${SPRITE} circle`).count(), 3);
  const [start, middle, end] = await overTime(page, () => centre(page, SPRITE));
  assert.ok(distance(start, await centre(page, "#stage [data-taken]")) < 2 && middle[1] < start[1] - 5 && end[1] < middle[1] - 5);
});

const places = (page) =>
  page.locator("#stage [data-vertex] > :first-child").evaluateAll((outlines) => {
    const place = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
    return outlines.map((outline) => [outline.parentElement.dataset.vertex, place(outline.getBoundingClientRect())]);
  });

for (const [what, ...args] of [
  ["the view pans", "take-away", "-a", "grundy", "--set", "pile=30", "--set", "view=window", "--set", "layout=columns"],
  ["a subtree folds", "random-tree", "-a", "alpha-beta", "--set", "branching=3", "--set", "height=4", "--detail", "summary"],
  ["vertices are grouped by level", "digraph", "-a", "levels"],
]) {
  test(`${what} without a jump`, async (t) => {
    const page = await visit(t, deck(...args, "--set", "sections=steps"), MOVING);
    let moved = 0;
    await page.locator("#scrubber").fill("3");
    for (let number = 3; number < Math.min(await slideCount(page), 40); number++) {
      const before = new Map(await places(page));
      await turnAndHold(page);
      const [start, middle, end] = (await overTime(page, () => places(page))).map((all) => new Map(all));
      for (const [name, place] of [...before].filter(([name]) => end.has(name))) {
        assert.ok(distance(start.get(name), place) < 2, `${name} jumps after slide ${number}`);
        if (distance(place, end.get(name)) < 30) continue;
        assert.ok([place, end.get(name)].every((other) => distance(middle.get(name), other) > 5));
        moved++;
      }
    }
    assert.ok(moved >= 4, `${moved} moved`);
  });
}

const markup = (page) => page.locator("#stage").innerHTML();
const animations = (page) => page.evaluate(() => document.getAnimations().length);

test("a slide at rest is the same with motion as without, and a motion is over in half a second", async (t) => {
  for (const address of [takeAway, twoPly]) {
    const [moving, still] = [await visit(t, address, MOVING), await visit(t, address)];
    for (let number = 1; number < (await slideCount(still)); number++) {
      await still.keyboard.press("ArrowRight");
      assert.equal(await animations(still), 0);
      await turnAndHold(moving);
      const longest = await moving.evaluate(async () => {
        const all = document.getAnimations();
        all.forEach((animation) => animation.finish());
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        return Math.max(0, ...all.map(({ effect }) => effect.getComputedTiming().endTime));
      });
      assert.ok(longest <= 500);
      assert.deepEqual([await animations(moving), await markup(moving)], [0, await markup(still)], `slide ${number + 1}`);
    }
  }
});

test("a key in mid-motion lands at once, and going back is instant", async (t) => {
  const [page, still] = [await arriveAt(t, takeAway, /g\(7\) = mex/), await visit(t, takeAway)];
  await seek(page, 200);
  await turnAndHold(page);
  assert.deepEqual((await page.locator(SPRITE).allTextContents()).sort(), ["1", "2", "3"]);
  await page.keyboard.press("ArrowLeft");
  await goToSlide(still, /g\(7\) = mex/);
  assert.deepEqual([await animations(page), await markup(page)], [0, await markup(still)]);
});

test("the figures of an article move too", async (t) => {
  mkdirSync(inScratch("course", "lessons"), { recursive: true });
  const blocks = ['file = "two-ply"', 'game = "take-away"\nshow = "play"'].map((keys) => `\`\`\`gamedeck\n${keys}\n\`\`\`\n`);
  writeFileSync(inScratch("course", "lessons", "l.md"), `# Lesson\n\n${blocks.join("\n")}`);
  gamedeck("build", "course", "-o", "site");
  const page = await visit(t, pathToFileURL(inScratch("site", "lessons", "l.html")).href, MOVING);
  const step = (at) =>
    page.getByRole("button", { name: "Next step" }).nth(at).evaluate((button) => {
      button.click();
      document.getAnimations().filter(({ timeline }) => timeline === document.timeline).forEach((animation) => animation.pause());
    });
  const seekFigure = (time) => page.evaluate((time) => document.getAnimations().filter(({ timeline }) => timeline === document.timeline).forEach((own) => (own.currentTime = time)), time);
  await step(0);
  const sprite = ".live .scrolls > svg > g:not([data-part])";
  for (const [time, name] of [[0, "M"], [499, "D"]]) {
    await seekFigure(time);
    assert.ok(distance(await centre(page, sprite), await centre(page, `.live [data-value=${name}]`)) < 6);
  }
  await step(1);
  assert.equal(await page.locator(".live [data-panel=position] > svg > g:not([data-part]) circle").count(), 1);
  assert.equal(await page.locator(sprite).count(), 0);
});

async function pixels(page) {
  await page.evaluate(() => document.fonts.ready);
  return PNG.sync.read(await page.screenshot({ clip: { x: 0, y: 0, width: 1280, height: 720 } })).data;
}
const differing = (a, b) => a.reduce((count, value, at) => count + Number(at % 4 === 1 && Math.abs(value - b[at]) > 48), 0);

test("an animated SVG shows each frame in turn, moves between them, begins again, and plays in an <img>", async (t) => {
  const args = ["two-ply", "-a", "alpha-beta"];
  gamedeck("frames", ...args, "--format", "animated-svg", "--delay", "1", "-o", "animated");
  assert.doesNotMatch(readFileSync(inScratch("animated", "steps.svg"), "utf8"), /<script|\son\w+=/);
  const [files, page] = [frames(...args), await visit(t, pathToFileURL(inScratch("animated", "steps.svg")).href, MOVING)];
  const framePage = await visit(t, files[0]);
  const at = async (seconds) => {
    await page.evaluate((seconds) => {
      document.documentElement.pauseAnimations();
      document.documentElement.setCurrentTime(seconds);
    }, seconds);
    return pixels(page);
  };
  const expected = [];
  for (const [step, file] of files.entries()) {
    await framePage.goto(file);
    expected.push(await pixels(framePage));
    if (step === 2) assert.ok(differing(await at(step + 0.25), expected[step]) > 300, "a value is on its way");
    assert.ok(differing(await at(step + 0.8), expected[step]) < 20, `step ${step + 1}`);
  }
  assert.ok(differing(await at(files.length + 2 + 1.8), expected[1]) < 20, "it begins again");

  writeFileSync(inScratch("animated", "page.html"), '<link rel="icon" href="data:,"><body style="margin:0"><img src="steps.svg">');
  const holder = await visit(t, pathToFileURL(inScratch("animated", "page.html")).href, MOVING);
  const first = await pixels(holder);
  await holder.waitForTimeout(2200);
  assert.ok(differing(first, await pixels(holder)) > 500);
});
