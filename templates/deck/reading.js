// The slide as text: for a screen reader always, and for the eye on a phone held upright, under the drawing alone.

import { find } from "../common/dom.js";
import { data } from "./data.js";
import { isSpeaker } from "./link.js";
import { current, watch } from "./position.js";
import { slides } from "./slides.js";
import { stageView } from "./stage.js";

const upright = matchMedia("(max-width: 820px) and (orientation: portrait)");
const [heading, words, outline, stageBox] = ["#heading", "#caption", "#outline", "#stage"].map((id) => find(id, HTMLElement));
const wholeSlide = stageView.svg.getAttribute("viewBox") ?? "";
/** @type {number | null} */
let listed = null;
let hasRead = false;

/** @type {(tag: string, textContent: string) => HTMLElement} */
const withText = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });

/** @param {number} index */
function read(index) {
  const isUpright = upright.matches && !isSpeaker;
  const [, box, list] = data.views.findLast(([first]) => first <= index) ?? data.views[0];
  const own = data.readings[index];
  document.documentElement.classList.toggle("upright", isUpright);
  const viewBox = (isUpright && box?.join(" ")) || wholeSlide;
  if (stageView.svg.getAttribute("viewBox") !== viewBox) {
    stageView.svg.setAttribute("viewBox", viewBox);
    /** @type {SVGElement} */ (stageView.svg).style.aspectRatio = isUpright && box ? `${box[2]} / ${box[3]}` : "";
  }
  stageBox.hidden = isUpright && own !== undefined && !box;

  const title = [...stageView.svg.querySelectorAll("[data-part=title] text")].map((line) => line.textContent).join(" ");
  heading.textContent = title;
  heading.hidden = own !== undefined || !title;
  if (own === undefined) words.replaceChildren(withText("p", slides[index].caption), " ", withText("b", slides[index].formula));
  else words.innerHTML = own;
  // What cannot be seen must not take the focus.
  if (!isUpright) for (const stop of words.querySelectorAll("a, [tabindex]")) stop.setAttribute("tabindex", "-1");

  if (list !== null && list !== listed) {
    [outline.children[0].textContent, outline.children[1].innerHTML] = data.outlines[list];
  }
  listed = list;
  outline.hidden = list === null;
}

watch((index) => {
  // Text that is only heard can wait until the slide is drawn.
  const canWait = hasRead && !upright.matches;
  hasRead = true;
  if (canWait) setTimeout(() => read(current), 50);
  else read(index);
});
upright.addEventListener("change", () => read(current));
