import assert from "node:assert/strict";
import { test } from "node:test";
import { deck, goToSlide, slideCount, slideNumber, visit } from "./support.js";

const address = deck("payoff-nim");

test("the keys that hands and clickers expect turn the slides", async (t) => {
  const page = await visit(t, address);
  const last = await slideCount(page);
  const presses = [
    ["ArrowLeft", 1], ["ArrowRight", 2], ["ArrowDown", 3], ["Space", 4], ["PageDown", 5], ["ArrowLeft", 4], ["ArrowUp", 3],
    ["Shift+Space", 2], ["PageUp", 1], ["End", last], ["ArrowRight", last], ["Home", 1], ["Control+End", 1],
  ];
  for (const [key, number] of presses) {
    await page.keyboard.press(key);
    assert.equal(await slideNumber(page), number, key);
  }
  await page.keyboard.type("g12\n");
  assert.equal(await slideNumber(page), 12);
  await page.waitForURL(/#12$/);
  await page.keyboard.press("ArrowRight");
  assert.equal(await slideNumber(page), 13);
});

test("the address picks the slide, within the deck", async (t) => {
  for (const [hash, number] of [["#7", 7], ["#0", 1], ["#nonsense", 1], ["#9999", undefined]]) {
    const page = await visit(t, address + hash);
    assert.equal(await slideNumber(page), number ?? (await slideCount(page)));
  }
});

test("buttons, the scrubber and swipes turn the slides, and the keys still work after them", async (t) => {
  const page = await visit(t, address, { hasTouch: true });
  await page.getByRole("button", { name: "Next slide" }).click();
  await page.keyboard.press("Space");
  await page.getByRole("button", { name: "Previous slide" }).click();
  await page.keyboard.press("Space");
  assert.equal(await slideNumber(page), 3);
  await page.getByRole("slider").fill("10");
  await page.keyboard.press("ArrowDown");
  assert.equal(await slideNumber(page), 11);

  const session = await page.context().newCDPSession(page);
  for (const [from, to, number] of [[800, 500, 12], [500, 800, 11], [500, 510, 11]]) {
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: from, y: 300 }] });
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: to, y: 310 }] });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await page.waitForFunction((number) => location.hash === `#${number}`, number);
  }
});

test("B and the full stop black out; F fills the screen; ? lists the keys", async (t) => {
  const page = await visit(t, `${address}#4`);
  for (const [off, on] of [["b", "b"], [".", "ArrowRight"], ["B", "Escape"]]) {
    await page.keyboard.press(off);
    assert.ok(await page.locator("#black").isVisible());
    await page.keyboard.press(on);
    assert.ok(await page.locator("#black").isHidden());
  }
  assert.equal(await slideNumber(page), 4);
  await page.keyboard.press("f");
  await page.waitForFunction(() => document.fullscreenElement !== null);
  await page.keyboard.press("f");
  await page.waitForFunction(() => document.fullscreenElement === null);
  await page.keyboard.press("?");
  assert.match(await page.getByRole("dialog").innerText(), /PageDown\s+Next slide/);
  await page.keyboard.press("Escape");
  assert.equal(await page.getByRole("dialog").count(), 0);
});

test("the overview shows the sections and goes to one", async (t) => {
  const page = await visit(t, address);
  await page.keyboard.press("o");
  assert.equal(await page.locator("#overview a svg").count(), 8);
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  assert.equal(await slideNumber(page), 3);
  await page.keyboard.press("o");
  await page.getByRole("link", { name: /backtracking/ }).click();
  assert.match(await page.locator("#stage").innerText(), /Minimax by backtracking/);
});

test("A plays at the chosen speed, pauses, and stops at the end", async (t) => {
  const page = await visit(t, "about:blank");
  await page.clock.install({ time: 0 });
  await page.goto(address);
  await page.clock.pauseAt(60_000);
  const after = async (keys, milliseconds) => {
    await page.keyboard.type(keys);
    await page.clock.runFor(milliseconds);
    return slideNumber(page);
  };
  assert.equal(await after("a", 6100), 4);
  assert.equal(await after("+", 3100), 7);
  assert.equal(await after("a", 9000), 7);
  assert.equal(await after("a", 100_000), await slideCount(page));
  assert.equal(await page.locator("[data-action=play]").getAttribute("aria-pressed"), "false");
});

test("the caption is announced", async (t) => {
  const page = await visit(t, address);
  await goToSlide(page, /D = min/, 1);
  await page.keyboard.press("ArrowRight");
  assert.match(await page.locator("[aria-live=polite]").textContent(), /MIN.* D.*min\(2, 3, −1\) = −1/);
});

test("printing gives a page per slide, with that step only", async (t) => {
  const page = await visit(t, `${address}#9`);
  const pdf = await page.pdf({ preferCSSPageSize: true });
  assert.equal(pdf.toString("latin1").match(/\/Type\s*\/Page\b/g).length, await slideCount(page));
  await page.emulateMedia({ media: "print" });
  const text = await page.locator("#pages svg").nth((await goToSlide(page, /D = min/)) - 1).textContent();
  assert.ok(text.includes("D = min(H, I, J)") && !text.includes("C = min"));
});

test("without JavaScript, each section's last frame shows", async (t) => {
  const page = await visit(t, address, { javaScriptEnabled: false });
  assert.equal(await page.locator("svg:visible").count(), 8);
  assert.match(await page.locator("svg:visible").nth(4).textContent(), /MAX wins by 1/);
  assert.ok((await page.locator("svg:visible").nth(5).locator("use").nth(3).boundingBox()).width > 0);
});
