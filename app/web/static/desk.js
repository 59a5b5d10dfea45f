// What the desk's buttons, forms and keys do.

import { change, changeEntry, undo } from "./changes.js";
import { forgetDrafts } from "./drafts.js";
import { ask, tell } from "./notices.js";
import { closePanel, openPanel, search } from "./panel.js";
import { upload } from "./server.js";
import { dayElement, goTo } from "./sheet.js";
import { textOf } from "./typing.js";

const worked = (answer) => !("problem" in answer);
const dateOf = (day) => dayElement(day).querySelector("time").textContent;

async function pressed(button) {
  const { day, edit } = JSON.parse(button.dataset.fields);
  const removed = edit.remove && dateOf(day);
  button.ariaDisabled = "true";
  const answer = await changeEntry(day, edit);
  button.ariaDisabled = null;
  if (!worked(answer)) return;
  if (removed) tell(`Removed ${removed}`, { button: { label: "Undo", act: () => undo(false) } });
  if (button.matches(".closes")) closePanel();
  else if (button.matches("#panel :not(.credits)")) goTo(day);
}

async function reviewed(button) {
  const fields = JSON.parse(button.dataset.fields);
  const replaces = fields.kind === "suggested" && fields.accept && dayElement(fields.day);
  if (replaces && !(fields.replace = await mayReplace(fields.day))) return;
  if (worked(await change("review", fields)) && button.matches(".closes")) closePanel();
}

async function update(button) {
  [button.ariaDisabled, button.textContent] = ["true", "Updating…"];
  const answer = await change("update", {});
  [button.ariaDisabled, button.textContent] = [null, "Update"];
  const review = document.querySelector("[data-panel=changes]");
  if (answer.has_changes && review) openPanel(review);
}

async function chooseOutlets(form) {
  const fields = new FormData(form);
  if (worked(await change("outlets", { only: fields.get("only"), outlets: fields.getAll("outlets") }))) closePanel();
}

function mayReplace(day) {
  return ask({
    title: `${dateOf(day)} already has an entry`,
    details: [`It says: ${dayElement(day).querySelector(".text")?.textContent ?? ""}`],
    yes: "Replace it",
  });
}

/** A form's fields are keywords of an entry. Those left as they were are not sent. */
async function submitted(form) {
  const changed = [...form.elements].filter((f) => f.name && (f.type === "hidden" || f.value !== f.defaultValue));
  const { day = form.dataset.edit, ...edit } = Object.fromEntries(changed.map((f) => [f.name, f.value]));
  if (!form.dataset.edit && dayElement(day)) {
    goTo(day);
    return tell(`${dateOf(day)} already has an entry. Edit that one, or choose another day.`, { problem: true });
  }
  if (form.dataset.append) edit.text = `${textOf(dayElement(day))} ${edit.text}`;
  if (edit.move && dayElement(edit.move) && !(edit.replace = await mayReplace(edit.move))) return;
  const answer = await changeEntry(day, edit, { own: edit.text ?? edit.headline ?? edit.caption });
  if (!worked(answer)) return;
  forgetDrafts(form);
  if (form.matches(".stays")) return;
  closePanel();
  if (edit.move || !form.dataset.edit) goTo(answer.day)?.focus({ preventScroll: true });
}

async function uploadPhoto(input) {
  const [file, batch, day] = [input.files[0], crypto.randomUUID(), input.dataset.photo];
  if (!file) return;
  const sent = await upload(batch, file.name, file, document.body.dataset);
  input.value = "";
  if (sent.problem) return tell(sent.problem, { problem: true });
  if (!worked(await changeEntry(day, { picture: input.dataset.picture || null }, { batch }))) return;
  // A new photo still needs its caption and credit.
  const uncredited = dayElement(day).querySelector("figure:has(.flag) [data-panel=swap]");
  if (uncredited) openPanel(uncredited);
}

function nextDoubt() {
  const doubted = [...document.querySelectorAll(".day:has(.doubts)")];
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
  if (button.dataset.do === "review") reviewed(button);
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
  if (form.id === "ranking") change("rank", Object.fromEntries(new FormData(form)));
  else if (form.id === "outlets") chooseOutlets(form);
  else if (form.dataset.results) search(form);
  else submitted(form);
});

document.addEventListener("change", ({ target }) => {
  if (target.dataset.photo) uploadPhoto(target);
  const unticked = target.closest("#extras")?.querySelectorAll("input:not(:checked)");
  if (unticked) change("extras", { hidden: [...unticked].map((box) => box.value) });
});

document.addEventListener("keydown", (event) => {
  const isTyping = event.target.isContentEditable || event.target.matches("input, textarea");
  const key = event.key?.toLowerCase();
  const isCommand = event.ctrlKey || event.metaKey;
  if (isTyping || document.querySelector("dialog[open]")) return;
  if (isCommand && ["z", "y"].includes(key)) undo(event.shiftKey || key === "y");
  else if (!isCommand && !event.altKey && ["j", "k"].includes(key)) stepTo(key === "j");
  else return;
  event.preventDefault();
});

// A file dropped by mistake would take the browser away from the page.
for (const type of ["dragover", "drop"]) {
  addEventListener(type, (event) => {
    if (event.dataTransfer.types.includes("Files") && event.target.type !== "file") event.preventDefault();
  });
}
