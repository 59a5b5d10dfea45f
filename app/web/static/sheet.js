// Bring the timeline on the page up to date, without disturbing what the user is doing in it.

const days = document.getElementById("days");
const drawnFrom = new WeakMap();
let latest = null;
let isPointerDown = false;

const partsOf = (root) => [...root.querySelectorAll("[data-part], .day")];
const nameOf = (part) => part.dataset.part ?? part.id;

export const dayElement = (day) => document.getElementById(`day-${day}`);

function prepare(part) {
  drawnFrom.set(part, part.outerHTML);
  for (const tools of part.querySelectorAll(".tools")) {
    const text = tools.closest(".item").querySelector(".text");
    Object.assign(text.dataset, { field: tools.dataset.words, item: tools.dataset.item });
    if (tools.dataset.words === "caption") text.dataset.placeholder = "Add a caption";
  }
  for (const text of part.querySelectorAll("[data-field]")) {
    text.contentEditable = "plaintext-only";
    text.dataset.saved = text.textContent;
    text.setAttribute("aria-description", "Type to reword. Enter saves, Escape cancels.");
    if (text.dataset.placeholder) text.setAttribute("aria-label", text.dataset.field);
  }
  return part;
}

function isInUse(part) {
  const typedIn = document.activeElement?.isContentEditable && part.contains(document.activeElement);
  return typedIn || Boolean(part.querySelector(".unsaved"));
}

function replace(old, fresh) {
  const focused = old.contains(document.activeElement) && document.activeElement;
  old.replaceWith(prepare(fresh));
  if (!focused) return;
  const twin = [...fresh.querySelectorAll("[data-key]:enabled")].find(
    (other) => other.dataset.key === focused.dataset.key,
  );
  (twin ?? fresh).focus({ preventScroll: true });
}

function remove(day) {
  const hadFocus = day.contains(document.activeElement);
  const next = day.nextElementSibling ?? day.previousElementSibling ?? days;
  day.remove();
  if (hadFocus) next.focus({ preventScroll: true });
}

/** A part that is being typed in waits its turn; so does everything, between a press and its click. */
export function settle() {
  if (latest === null || isPointerDown) return;
  const fresh = Object.assign(document.createElement("template"), { innerHTML: latest }).content;
  const shown = new Map(partsOf(document).map((part) => [nameOf(part), part]));
  let isWaiting = false;
  for (const part of partsOf(fresh)) {
    const old = shown.get(nameOf(part));
    shown.delete(nameOf(part));
    if (!old) days.insertBefore(prepare(part), [...days.children].find((day) => day.id > part.id));
    else if (drawnFrom.get(old) === part.outerHTML && !old.querySelector(".typed")) continue;
    else if (isInUse(old)) isWaiting = true;
    else replace(old, part);
  }
  for (const gone of shown.values()) {
    if (isInUse(gone)) isWaiting = true;
    else remove(gone);
  }
  if (!isWaiting) latest = null;
}

export function show(html) {
  latest = html;
  settle();
}

/** A part as the server last drew it, which may be newer than what is shown. */
export function drawnIn(html, part) {
  const fresh = Object.assign(document.createElement("template"), { innerHTML: html }).content;
  return partsOf(fresh).find((other) => nameOf(other) === nameOf(part));
}

export function goTo(day) {
  const entry = dayElement(day);
  entry?.scrollIntoView({ block: "start" });
  entry?.animate({ backgroundColor: ["var(--highlight)", "transparent"] }, 1500);
  return entry;
}

partsOf(document).forEach(prepare);
addEventListener("pointerdown", () => (isPointerDown = true), true);
for (const type of ["pointerup", "pointercancel", "contextmenu"]) {
  addEventListener(type, () => setTimeout(() => ((isPointerDown = false), settle())), true);
}
addEventListener("focusout", () => setTimeout(settle));
