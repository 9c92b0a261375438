// The slide that is showing. It moves only when it follows the one before; every other way to it is instant.

import { find } from "../common/dom.js";
import { fadeIn, land, prepareMotion } from "../common/motion.js";
import { data } from "./data.js";
import { watch } from "./position.js";
import { SlideView, prepare } from "./slides.js";

/** With more that is new, a fade points at nothing, and is slow. */
const MOST_FADING = 80;
/** Most of what is new in these parts has only changed its colour, and would blink. */
const STEADY = "[data-part=number], [data-part=code], [data-part=state], [data-part=position]";
/** They do not fade where they have motions of their own. */
const PIECES = "[data-part=figure] > g:not([data-part])";

export const stageView = new SlideView();
let onStage = Number.NaN;

find("#stage", HTMLElement).append(stageView.svg);
watch((index) => {
  const isNext = index === onStage + 1;
  const cues = (isNext && data.cues[index]) || [];
  land();
  const startMotion = prepareMotion(stageView.svg, cues, data.repertoire);
  stageView.show(index);
  onStage = index;
  setTimeout(() => prepare(onStage + 1), 100);
  if (!isNext) return;
  const fading = stageView.fresh.filter((element) => !element.closest(cues.length > 0 ? `${STEADY}, ${PIECES}` : STEADY));
  startMotion();
  if (fading.length <= MOST_FADING) fadeIn(fading);
});
