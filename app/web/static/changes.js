// Send changes one at a time, each with the version that the user saw, and show what came of it.

import { ask, clearNotes, tell } from "./notices.js";
import { act, view } from "./server.js";
import { dayElement, drawnIn, show } from "./sheet.js";

const LATE_SAVE_MILLISECONDS = [300, 1000, 3000, 10000];
const query = new URLSearchParams(location.search);
export const timeline = { story: query.get("story"), name: query.get("name") || "main" };

const status = document.getElementById("saving");
let queue = Promise.resolve();
let waiting = 0;

export function showStatus() {
  const isUnsaved = document.querySelector(".unsaved");
  status.textContent = waiting ? "Saving…" : isUnsaved ? "Not saved yet" : "Saved";
  status.className = waiting || isUnsaved ? "busy" : "";
}

function inTurn(work) {
  waiting += 1;
  showStatus();
  const done = queue.then(work).finally(() => ((waiting -= 1), showStatus()));
  queue = done.catch(reportError);
  return done;
}

async function reload() {
  const answer = await view("timeline", timeline);
  if (answer.problem) tell(answer.problem, { problem: true });
  else show(answer.html);
  return answer.html;
}

async function send(action, fields, part) {
  const answer = await act(action, { ...timeline, view: "timeline" }, fields);
  if (answer.problem) return answer;
  // The part may not be redrawn yet, and the next change to it must not look like a stranger's.
  if (part && "seen" in answer) setSeen(part, answer.seen);
  clearNotes();
  show(answer.view);
  if (answer.note) tell(answer.note);
  for (const warning of answer.warnings) tell(warning, { problem: true });
  document.dispatchEvent(new Event("changed"));
  return answer;
}

const seenIn = (part) => JSON.parse(part?.querySelector("[data-seen]").dataset.seen ?? '""');
const setSeen = (part, seen) => (part.querySelector("[data-seen]").dataset.seen = JSON.stringify(seen));
const wordsOf = (part) => [...part.querySelectorAll(".text, [data-field]")].map((text) => text.textContent);

async function settleConflict(answer, action, fields, part, own) {
  const html = await reload();
  const theirs = part && html && drawnIn(html, part);
  if (!own || !part || !html) return answer;
  const useMine = await ask({
    title: "This was changed elsewhere while you worked on it",
    details: [theirs ? `It now says: ${wordsOf(theirs).join(" ")}` : "It was removed.", `Yours: ${own}`],
    yes: "Use mine",
    no: "Keep the other",
  });
  return useMine ? send(action, { ...fields, seen: seenIn(theirs) }, part) : { problem: "", declined: true };
}

/**
 * `partOf` finds the part of the page that the change is to, and `own` holds any words that the
 * user typed for it. Both it and `fields` may be functions, to be called when its turn comes.
 */
export function change(action, fields, { partOf, own } = {}) {
  return inTurn(async () => {
    const part = partOf?.();
    const sent = { ...(fields instanceof Function ? fields() : fields) };
    if (partOf) sent.seen = seenIn(part);
    let answer = await send(action, sent, part);
    if (answer.conflict) answer = await settleConflict(answer, action, sent, part, own);
    if (answer.problem) (clearNotes(), tell(answer.problem, { problem: true }));
    return answer;
  });
}

export function changeEntry(day, edit, { own, batch } = {}) {
  return change("entry", { day, edit, batch }, { partOf: () => dayElement(day), own });
}

export function undo(redo) {
  const button = () => document.getElementById(redo ? "redo" : "undo");
  return change("undo", () => ({ redo, step: button().dataset.step }));
}

// Another tab, or a command, may have changed the timeline meanwhile.
const refresh = () => (queue = queue.then(reload));
addEventListener("focus", refresh);
addEventListener("beforeunload", (event) => {
  if (!waiting && !document.querySelector(".unsaved")) return;
  event.preventDefault();
  sessionStorage.setItem("left while saving", "yes");
});

// What the last page was saving as it closed may have arrived after this one was drawn.
if (sessionStorage.getItem("left while saving")) {
  sessionStorage.removeItem("left while saving");
  for (const delay of LATE_SAVE_MILLISECONDS) setTimeout(refresh, delay);
}
