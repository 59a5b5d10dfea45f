// Rewording in place. Words are saved on Enter, on leaving them, and after a pause in typing.

import { change, changeEntry, showStatus } from "./changes.js";
import { settle } from "./sheet.js";

const PAUSE_MILLISECONDS = 3000;
const sending = new WeakMap();
let pause;

const fieldOf = (event) => event.target.closest?.("[data-field]");
const typedIn = (text) => text.innerText.trim();

/** The sentences of an entry become one text once any of them is reworded. */
export function textOf(day) {
  return [...day.querySelectorAll("[data-field=text]")].map(typedIn).filter(Boolean).join(" ");
}

function request(text, words) {
  const { field, item } = text.dataset;
  const day = text.closest(".day");
  if (!day) {
    const partOf = () => text.closest("[data-part]");
    return change("heading", { field, text: words }, { partOf, own: words });
  }
  let edit = { [field]: words };
  if (field === "caption") edit.picture = item;
  if (field === "text") edit = words ? { text: textOf(day) } : { cut: [item] };
  return changeEntry(day.dataset.day, edit, { own: words });
}

function markUnsaved(text) {
  text.classList.toggle("unsaved", typedIn(text) !== text.dataset.saved.trim());
  showStatus();
}

function revert(text) {
  text.textContent = text.dataset.saved;
  markUnsaved(text);
}

async function save(text) {
  clearTimeout(pause);
  const words = typedIn(text);
  if (!text.classList.contains("unsaved") || sending.get(text) === words) return;
  sending.set(text, words);
  const answer = await request(text, words);
  if (sending.get(text) === words) sending.delete(text);
  // Words that could not be saved stay on the page, marked, unless the user let them go.
  if (!("problem" in answer)) text.dataset.saved = words;
  else if (answer.declined || !words) revert(text);
  markUnsaved(text);
  settle();
}

function leave(text) {
  const day = text.closest(".day");
  if (day) day.focus({ preventScroll: true });
  else text.blur();
}

document.addEventListener("input", (event) => {
  const text = fieldOf(event);
  if (!text) return;
  if (!text.textContent.trim()) text.replaceChildren(); // so that its placeholder shows again
  text.classList.add("typed");
  markUnsaved(text);
  clearTimeout(pause);
  if (typedIn(text)) pause = setTimeout(save, PAUSE_MILLISECONDS, text);
});

document.addEventListener("keydown", (event) => {
  const text = fieldOf(event);
  if (!text || event.isComposing) return;
  const startsParagraph = event.shiftKey && text.dataset.field === "intro";
  if (event.key === "Escape") revert(text);
  else if (event.key !== "Enter" || startsParagraph) return;
  event.preventDefault();
  leave(text);
});

document.addEventListener("focusout", (event) => fieldOf(event) && save(fieldOf(event)));
for (const type of ["visibilitychange", "beforeunload"]) {
  addEventListener(type, () => document.querySelectorAll(".unsaved").forEach(save));
}
