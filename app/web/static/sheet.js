// Bring the timeline on the page up to date, without disturbing what the user is doing in it.

const days = document.getElementById("days");
const drawnFrom = new WeakMap();
/** For each entry, the version that the page shows, or that the user's own changes made of it. */
export const seenVersions = new Map();
let latest = null;
let isSettled = true;
let isPointerDown = false;

export const pointerReleased = () => isPointerDown && new Promise((resolve) => addEventListener("released", resolve, { once: true }));

const partsOf = (root) => [...root.querySelectorAll("[data-part], .day")];
const nameOf = (part) => part.dataset.part ?? part.id;
const parsed = (html) => Object.assign(document.createElement("template"), { innerHTML: html }).content;

export const ownerIn = (root, entry) => root.querySelector(`[data-entry="${CSS.escape(entry)}"]`);
export const dayElement = (day) => document.getElementById(`day-${day}`);
/** The element that has the id and the versions of the entry, title or introduction around this. */
export const ownerOf = (inner) => inner.closest("[data-entry]") ?? inner.closest(".day")?.querySelector("[data-entry]");
export const versionsOf = (owner) => JSON.parse(owner.dataset.versions);

export function fieldIn(root, entry, slot) {
  return ownerIn(root, entry)?.closest(".day, [data-part]").querySelector(`[data-slot="${CSS.escape(slot)}"]`);
}

/** A slot's words and version as the server last gave them. If it is gone, those of its entry. */
export function newest(entry, slot) {
  const root = latest ? parsed(latest) : document;
  const owner = entry && ownerIn(root, entry);
  if (!owner) return null;
  const [part, versions] = [owner.closest(".day, [data-part]"), versionsOf(owner)];
  nameFields(part);
  const own = slot === "days" ? part.querySelector("time") : fieldIn(root, entry, slot);
  const texts = own ? [own] : part.querySelectorAll("[data-field]");
  return { words: [...texts].map((text) => text.textContent).join(" "), version: versions[slot] ?? versions.entry };
}

function nameFields(part) {
  for (const tools of part.querySelectorAll(".tools")) {
    const text = tools.closest(".item").querySelector(".text");
    Object.assign(text.dataset, { field: tools.dataset.words, slot: tools.dataset.for });
    if (tools.dataset.words === "caption") text.dataset.placeholder = "Add a caption";
  }
}

function prepare(part) {
  drawnFrom.set(part, part.outerHTML);
  nameFields(part);
  for (const text of part.querySelectorAll("[data-field]")) {
    text.contentEditable = "plaintext-only";
    text.dataset.saved = text.textContent;
    text.setAttribute("aria-description", "Type to reword. Enter saves, Escape cancels.");
    if (text.dataset.placeholder) text.setAttribute("aria-label", text.dataset.field);
  }
  for (const owner of part.querySelectorAll("[data-entry]")) seenVersions.set(owner.dataset.entry, versionsOf(owner).entry);
  return part;
}

function isInUse(part) {
  const typedIn = document.activeElement?.isContentEditable && part.contains(document.activeElement);
  return typedIn || part.matches(".drafted, :has(.unsaved)");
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
  if (isSettled || isPointerDown) return;
  const fresh = parsed(latest);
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
  isSettled = !isWaiting;
}

export function show(html) {
  [latest, isSettled] = [html, false];
  settle();
  document.dispatchEvent(new Event("drawn"));
}

export function goTo(day) {
  const entry = dayElement(day);
  entry?.scrollIntoView({ block: "start" });
  entry?.animate({ backgroundColor: ["var(--highlight)", "transparent"] }, 1500);
  return entry;
}

partsOf(document).forEach(prepare);
addEventListener("pointerdown", () => (isPointerDown = true), true);
for (const type of ["pointerup", "pointercancel", "contextmenu", "change"]) {
  addEventListener(type, () => setTimeout(() => ((isPointerDown = false), settle(), dispatchEvent(new Event("released")))), true);
}
addEventListener("focusout", () => setTimeout(settle));
