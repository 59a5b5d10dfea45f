// The panel beside the timeline: opening it, going back in it, and searching from it.

import { allAnswered } from "./changes.js";
import { timeline } from "./drafts.js";
import { restoreDrafts } from "./forms.js";
import { element } from "./notices.js";
import { view } from "./server.js";
import { newest, pointerReleased } from "./sheet.js";
import { listUnsaved } from "./unsaved.js";

const panel = document.getElementById("panel");
const body = document.getElementById("panel-body");
const back = document.getElementById("back");
const REDRAWN_AFTER_A_CHANGE = ["changes", "citations", "publish"];
/** The panels that are open, the one in view last. Each keeps its element, with what was typed. */
let stack = [];
let opener = null;

export async function fill(target, part, query, isRedraw = false) {
  const asked = (target.asked = {});
  target.refill = () => fill(target, part, query, true);
  const answer = await view(part, { ...timeline, ...query });
  // Drawn now, it would swallow a click, or take back a tick that is still being saved.
  if (isRedraw) (await pointerReleased(), await allAnswered());
  if (target.asked !== asked) return;
  const focused = target.contains(document.activeElement) && document.activeElement.dataset.key;
  if (answer.problem) target.replaceChildren(element("p", "flag", answer.problem));
  else target.innerHTML = answer.html;
  await restoreDrafts(target);
  if (part === "publish") listUnsaved();
  if (focused) target.querySelector(`:is(input, select)[data-key="${CSS.escape(focused)}"]`)?.focus();
  for (const inner of target.querySelectorAll("[data-fill]")) fill(inner, inner.dataset.fill, {});
}

function showTop() {
  const top = stack.at(-1);
  // Opening the panel narrows the page, which would carry the entry out of sight.
  const anchor = opener?.day?.isConnected ? opener.day : document.elementFromPoint(200, 200);
  const before = anchor?.getBoundingClientRect().top;
  panel.hidden = !top;
  back.hidden = stack.length < 2;
  document.body.classList.toggle("with-panel", Boolean(top));
  body.replaceChildren(...(top ? [top.content] : []));
  if (anchor) scrollBy(0, anchor.getBoundingClientRect().top - before);
  panel.scrollTop = top?.scroll ?? 0;
}

export async function openPanel(button) {
  const content = element("div", "", "");
  content.append(element("p", "hint", "Looking…"));
  if (panel.contains(button)) stack.at(-1).scroll = panel.scrollTop;
  else [stack, opener] = [[], { button, day: button.closest(".day") }];
  stack.push({ part: button.dataset.panel, content });
  showTop();
  panel.focus({ preventScroll: true });
  const isCovered = opener.day && panel.getBoundingClientRect().left === 0;
  if (isCovered) opener.day.scrollIntoView({ block: "start" });
  await fill(content, button.dataset.panel, Object.fromEntries(new URLSearchParams(button.dataset.query)));
  content.querySelector("mark")?.scrollIntoView({ block: "center", container: "nearest" });
  content.querySelector(button.dataset.panel === "add" ? "input" : "[data-focus]")?.focus();
}

export function closePanel() {
  stack = [];
  showTop();
  const day = opener?.day && document.getElementById(opener.day.id);
  (opener?.button.isConnected ? opener.button : day)?.focus({ preventScroll: true });
}

export const refillPanel = () => stack.at(-1)?.content.refill();

export function search(form) {
  const { part = "results", ...query } = { ...JSON.parse(form.dataset.results), ...Object.fromEntries(new FormData(form)) };
  form.nextElementSibling.replaceChildren(element("p", "hint", "Searching…"));
  fill(form.nextElementSibling, part, query);
}

document.getElementById("close").addEventListener("click", closePanel);
back.addEventListener("click", () => (stack.pop(), showTop(), panel.focus()));
document.addEventListener("keydown", (event) => {
  const isTaken = event.defaultPrevented || document.querySelector("dialog[open]");
  if (event.key === "Escape" && !panel.hidden && !isTaken) closePanel();
});
document.addEventListener("changed", () => {
  const [first] = stack;
  if (REDRAWN_AFTER_A_CHANGE.includes(first?.part)) first.content.refill();
  else for (const list of first?.content.querySelectorAll("[data-fill], .results") ?? []) list.refill?.();
  // Their rows say whether they are in the timeline.
  for (const { part, content } of stack) if (["person", "figure"].includes(part)) content.refill();
});
// A form that nobody has typed in follows the timeline.
document.addEventListener("drawn", () => {
  const form = body.querySelector("form[data-slot]:not(.drafted)");
  if (form && newest(form.dataset.edit, form.dataset.slot)?.version !== form.dataset.seen) refillPanel();
});
panel.addEventListener("outdated", refillPanel);
// Emptying the search box brings back what its results had pushed down.
panel.addEventListener("input", ({ target }) => {
  if (target.type === "search" && !target.value) target.form.nextElementSibling.replaceWith(target.form.nextElementSibling.cloneNode());
});
// Closed, it sticks to the panel's foot. Its own place is under the suggestions.
panel.addEventListener("click", ({ target }) => {
  if (target.matches(".own-day:not([open]) summary")) requestAnimationFrame(() => target.parentElement.scrollIntoView({ block: "nearest" }));
});
