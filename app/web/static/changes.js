// Send changes one at a time, each with the version that the user saw, and show what came of it.

import { timeline } from "./drafts.js";
import { ask, clearNotes, tell } from "./notices.js";
import { act, view } from "./server.js";
import { seenVersions, show } from "./sheet.js";
import { tab } from "./tab.js";

const status = document.getElementById("saving");
/** The fields of the changes that are on their way, or wait their turn. */
const unanswered = new Set();
let queue = Promise.resolve();

export const worked = (answer) => !("problem" in answer);

export function showStatus() {
  const isUnsaved = document.querySelector(".unsaved, #stranded > *");
  status.textContent = unanswered.size ? "Saving…" : isUnsaved ? "Not saved yet" : "Saved";
  status.className = unanswered.size || isUnsaved ? "busy" : "";
}

function inTurn(work) {
  const done = queue.then(work);
  queue = done.catch(reportError);
  return done;
}

export async function allAnswered() {
  for (let last; last !== queue; ) await (last = queue);
}

async function reload() {
  const answer = await view("timeline", { ...timeline, tab: await tab });
  if (answer.problem) tell(answer.problem, { problem: true });
  else show(answer.html);
}

/** The user knows what their own change did, so their next must not take it for a stranger's. */
function follow(entry, { was, versions }) {
  if (seenVersions.get(entry) === was) seenVersions.set(entry, versions.entry);
  for (const next of unanswered) if (next.entry === entry && next.seen === was) next.seen = versions.entry;
}

async function send(action, fields, name) {
  const answer = await act(action, { ...timeline, tab: await tab, action: name, view: "timeline" }, fields);
  if (answer.stale) await reload();
  if (!worked(answer)) return answer;
  if (answer.was) follow(fields.entry, answer);
  clearNotes();
  show(answer.view);
  if (answer.note) tell(answer.note);
  const button = answer.sources && { label: "See the sources", act: () => location.assign(answer.sources) };
  for (const warning of answer.warnings) tell(warning, { problem: true, button });
  document.dispatchEvent(new Event("changed"));
  return answer;
}

/**
 * Queue a change. `fields` may be a function, which is called when its turn comes and may give
 * nothing to send. Changes of one `name` are one step to undo.
 */
export function save(action, fields, name = "") {
  unanswered.add(fields);
  showStatus();
  const work = () => {
    const sent = fields instanceof Function ? fields() : fields;
    return sent ? send(action, sent, name) : {};
  };
  return inTurn(work).finally(() => (unanswered.delete(fields), showStatus()));
}

/** The same, and tell the user if it fails. */
export async function change(action, fields) {
  const answer = await save(action, fields);
  if (answer.problem) (clearNotes(), tell(answer.problem, { problem: true }));
  return answer;
}

export async function undo(redo) {
  const step = (await change("undo", { redo })).others_step;
  const verb = redo ? "Redo" : "Undo";
  const details = [`“${step?.label}” was not made in this tab. It may be someone else’s work.`];
  if (step && (await ask({ title: `${verb} a change made elsewhere?`, details, yes: verb }))) {
    await change("undo", { redo, step: step.number });
  }
}

// Another tab, or a command, may have changed the timeline meanwhile.
addEventListener("focus", () => inTurn(reload));
inTurn(reload);
addEventListener("beforeunload", (event) => status.className && event.preventDefault());
