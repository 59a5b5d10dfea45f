// What the desk's buttons, forms and keys do.

import { change, undo, worked } from "./changes.js";
import { mayReplace, saveEntry, submitEntry, submitRanking, uploadPhoto } from "./forms.js";
import { tell } from "./notices.js";
import { closePanel, fill, openPanel, refillPanel, search } from "./panel.js";
import { dayElement, fieldIn, goTo, seenVersions } from "./sheet.js";
import "./typing.js";

const isOwnWords = (entry, slot) => fieldIn(document, entry, slot)?.closest(".item").querySelector(".own");

async function pressed(button) {
  const { entry, edit } = JSON.parse(button.dataset.fields);
  const removed = edit.remove && button.closest(".day").querySelector("time").textContent;
  const own = edit.cut?.some((slot) => isOwnWords(entry, slot));
  button.ariaDisabled = "true";
  const answer = await saveEntry({ entry, edit, seen: button.matches(".adds") ? "" : seenVersions.get(entry) });
  button.ariaDisabled = null;
  if (answer.problem) tell(answer.problem, { problem: true });
  if (!worked(answer)) return;
  if (removed || own) tell(removed ? `Removed ${removed}` : "Took out your words", { button: { label: "Undo", act: () => undo(false) } });
  if (button.matches(".closes")) closePanel();
  else if (button.matches(".adds")) goTo(answer.day);
}

async function reviewed(button) {
  const { onto, ...fields } = JSON.parse(button.dataset.fields);
  if (dayElement(onto) && !(fields.replace = await mayReplace(onto))) return;
  if (worked(await change("review", fields)) && button.matches(".closes")) closePanel();
}

/** Settle one of the panel's `rows`, and go on to the one that takes its place. */
async function settled(button, rows) {
  button.ariaDisabled = "true";
  const listed = () => [...document.querySelectorAll(`#panel ${rows}`)];
  const place = listed().indexOf(button.closest(rows));
  const answer = await change(button.dataset.do, JSON.parse(button.dataset.fields));
  if (!worked(answer)) button.ariaDisabled = null;
  if (!button.isConnected) return;
  await refillPanel();
  const next = document.activeElement === document.body && worked(answer) && (listed()[place] ?? listed().at(-1));
  if (next) focusRow(next);
}

function focusRow(row) {
  row?.focus({ preventScroll: true });
  if (row?.matches(".proposals > *")) row.scrollIntoView({ block: "start" });
}

async function named(form) {
  const data = new FormData(form);
  if (!worked(await change("name_people", { ...Object.fromEntries(data), people: data.getAll("people") }))) return;
  // The person's own panel would ask for a name that may be gone.
  if (form.isConnected && form.matches(".goes-back")) document.getElementById("back").click();
}

function chooseExtras(fields) {
  const values = (boxes) => [...fields.querySelectorAll(boxes)].map((box) => box.value);
  const [hidden, additions] = [values(".extra:not(:checked)"), values(".added:checked")];
  change("choose_extras", { hidden, additions, charted: fields.querySelector("select")?.value });
}

async function update(button) {
  [button.ariaDisabled, button.textContent] = ["true", "Updating…"];
  const answer = await change("update", {});
  [button.ariaDisabled, button.textContent] = [null, "Update"];
  const review = document.querySelector("[data-panel=changes]");
  if (answer.has_changes && review) openPanel(review);
}

async function submitted(form) {
  const answer = await submitEntry(form);
  if (!answer || form.matches(".stays")) return;
  if (form.isConnected) closePanel();
  if (form.elements.move || !form.dataset.edit) goTo(answer.day)?.focus({ preventScroll: true });
}

async function uploaded(input) {
  // A file is no draft, so leaving would lose it.
  const askFirst = (event) => event.preventDefault();
  addEventListener("beforeunload", askFirst);
  const answer = await uploadPhoto(input).finally(() => removeEventListener("beforeunload", askFirst));
  // A new photo may still need its caption and credit.
  const photo = answer && dayElement(answer.day).querySelector("figure:last-of-type [data-panel=swap]");
  if (photo) openPanel(photo);
}

function nextDoubt() {
  const doubted = [...document.querySelectorAll(".day:has(.doubts, .grave)")];
  const toolbar = document.querySelector(".toolbar").offsetHeight;
  const isFurther = (day) => day.getBoundingClientRect().top > 2 * toolbar && day.id !== nextDoubt.last;
  const day = doubted.find(isFurther) ?? doubted[0];
  nextDoubt.last = day.id;
  goTo(day.dataset.day).focus({ preventScroll: true });
}

/** Go to the next or the previous entry, ready to approve it. */
function stepTo(isForward) {
  const here = document.activeElement.closest(".day");
  const day = here ? here[isForward ? "nextElementSibling" : "previousElementSibling"] : document.querySelector(".day");
  if (day) goTo(day.dataset.day).querySelector("[data-key=approve]").focus({ preventScroll: true });
}

async function copy(id) {
  const field = document.getElementById(id);
  field.select();
  const copied = await navigator.clipboard.writeText(field.value).then(() => true, () => false);
  tell(copied ? "Copied" : "Selected: press Ctrl+C to copy it");
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button || button.ariaDisabled) return;
  if (button.matches(".proposals [data-do]")) settled(button, ".proposals > [tabindex]");
  else if (button.dataset.do === "review") reviewed(button);
  else if (button.dataset.do === "judge") settled(button, "[data-do=judge]");
  else if (button.dataset.do) pressed(button);
  else if (button.id === "update") update(button);
  else if (button.dataset.panel) openPanel(button);
  else if (button.dataset.copy) copy(button.dataset.copy);
  else if (button.id === "credit-all") document.querySelectorAll("#panel .credits").forEach(pressed);
  else if (button.id === "next-doubt") nextDoubt();
  else if (button.id === "undo" || button.id === "redo") undo(button.id === "redo");
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.method === "dialog") return;
  event.preventDefault();
  if (form.id === "ranking") submitRanking(form);
  else if (form.dataset.results) search(form);
  else if (form.dataset.do) named(form);
  else submitted(form);
});

document.addEventListener("change", ({ target }) => {
  if (target.dataset.photo && target.files.length) uploaded(target);
  if (target.closest("#extras")) chooseExtras(target.closest("#extras"));
});

document.addEventListener("toggle", ({ target }) => {
  const list = target.querySelector(":scope > [data-fill]:empty");
  if (list) fill(list, list.dataset.fill, {});
}, true);

document.addEventListener("keydown", (event) => {
  const isTyping = event.target.isContentEditable || event.target.matches("input, textarea");
  const key = event.key?.toLowerCase();
  const isCommand = event.ctrlKey || event.metaKey;
  if (isTyping || document.querySelector("dialog[open]")) return;
  const proposal = event.target.closest(".proposals > li");
  if (isCommand && ["z", "y"].includes(key)) undo(event.shiftKey || key === "y");
  else if (isCommand || event.altKey) return;
  // A key that is held down must not accept one after another.
  else if (proposal && ["a", "d"].includes(key)) event.repeat || proposal.querySelector(`[aria-keyshortcuts=${key}]`).click();
  else if (proposal && ["j", "k"].includes(key)) focusRow(proposal[key === "j" ? "nextElementSibling" : "previousElementSibling"]);
  else if (["j", "k"].includes(key)) stepTo(key === "j");
  else return;
  event.preventDefault();
});

// A file dropped by mistake would take the browser away from the page.
for (const type of ["dragover", "drop"]) {
  addEventListener(type, (event) => {
    if (event.dataTransfer.types.includes("Files") && event.target.type !== "file") event.preventDefault();
  });
}
