// The form that adds articles: send the files, preview them with their answers, and load them.

import { onFilesChosen } from "./dropping.js";
import { clearNotes, tell } from "./notices.js";
import { act, upload, view } from "./server.js";

const POLL_MILLISECONDS = 300;
const UPLOADS_AT_ONCE = 4;
const byId = (id) => document.getElementById(id);
const [form, list, start] = ["load", "list", "start"].map(byId);
const { story: name, address } = form.elements;
const here = new URLSearchParams(location.search);
/** What the form is about to load: a `batch` of files, an address, or a stored `source`. */
let load = null;
let queue = Promise.resolve();

const articlesIn = (story) => [...byId("story-names").options].find((option) => option.value === story)?.text;

function sayWhichStory() {
  const [story, held] = [name.value.trim(), articlesIn(name.value.trim())];
  byId("which-story").textContent = !story ? "" : held ? `“${story}” exists, with ${held}. These join them.` : `This starts a new story, “${story}”.`;
  byId("which-story").hidden = Boolean(load?.source);
  start.textContent = load?.source ? "Read it again" : "Load";
}

function begin(fields, label = "") {
  load = fields && { batch: crypto.randomUUID(), unusable: [], ...fields };
  for (const id of ["previews", "loaded"]) byId(id).replaceChildren();
  byId("chosen").textContent = label;
  name.readOnly = Boolean(load?.source);
  sayWhichStory();
}

function showProgress(step, done, total) {
  const bar = document.querySelector("#progress progress");
  if (total) Object.assign(bar, { max: total, value: done });
  else bar.removeAttribute("value");
  const count = [done, total].filter(Boolean).map((number) => number.toLocaleString("en"));
  byId("step").textContent = `${step} ${done ? count.join(" of ") : ""}`;
}

/** Run `work` after what is under way, unless the form has since moved on. It gives any problem. */
function inTurn(work) {
  const own = load;
  queue = queue.then(async () => {
    if (load !== own) return;
    byId("progress").hidden = false;
    const problem = await work(own);
    byId("progress").hidden = true;
    if (problem) (clearNotes(), tell(problem, { problem: true }));
  }).catch(reportError);
  return queue;
}

async function sendFiles(own, files) {
  const unsent = [...files];
  let problem;
  const sendSome = async () => {
    for (let next; !problem && (next = unsent.shift()); ) {
      showProgress("Copying files", files.length - unsent.length - 1, files.length);
      const answer = await upload(own.batch, next.path, next.file, form.dataset);
      problem ??= answer.problem;
    }
  };
  await Promise.all(Array.from({ length: UPLOADS_AT_ONCE }, sendSome));
  if (problem && load === own) begin(null); // The rest must not be loaded as if they were all.
  return problem;
}

function answersOf(file) {
  const chosen = [...file.querySelectorAll("[data-column]")].filter((select) => select.value);
  const order = file.querySelector("[type=radio]:checked");
  const columns = Object.fromEntries(chosen.map((select) => [select.dataset.column, select.value]));
  return [file.dataset.file, { columns, day_first: order && JSON.parse(order.value) }];
}

function request(own) {
  const shown = [...byId("more-options").querySelectorAll("[name]")];
  const options = Object.fromEntries(shown.map((field) => [field.name, field.type === "checkbox" ? field.checked : field.value.trim()]));
  options.files = Object.fromEntries([...form.querySelectorAll("[data-file]")].map(answersOf));
  return { ...own, options: own.source && !own.isShown ? null : options };
}

async function preview(own) {
  showProgress("Reading", 0, 0);
  const sent = { ...request(own), unusable: [] };
  const answer = await act("preview", { story: name.value.trim() }, sent);
  own.isReady = Boolean(answer.is_ready);
  if (answer.problem || load !== own) return answer.problem;
  // An answer that was given meanwhile must not be drawn over. Its own preview is next.
  if (JSON.stringify(request(own).options) !== JSON.stringify(sent.options)) return;
  const focused = form.contains(document.activeElement) && document.activeElement.dataset.key;
  byId("previews").innerHTML = answer.html;
  if (focused) form.querySelector(`[data-key="${CSS.escape(focused)}"]`)?.focus();
  for (const [option, value] of Object.entries(sent.options ? {} : answer.options)) {
    Object.assign(form.elements[option], typeof value === "boolean" ? { checked: value } : { value: value ?? "" });
    if (value) byId("more-options").open = true;
  }
  Object.assign(own, { unusable: answer.unusable, isShown: true });
}

async function commit(own) {
  if (!own.isReady) {
    form.querySelector(".asked :is(input, select)")?.focus();
    return form.querySelector(".asked") ? "Answer the question about the file first." : "There is nothing to load.";
  }
  const polling = setInterval(async () => {
    const { step, done, total } = await view("progress", { batch: own.batch });
    if (step) showProgress(step, done, total);
  }, POLL_MILLISECONDS);
  const answer = await act("load", { story: name.value.trim() }, request(own));
  clearInterval(polling);
  if (answer.problem) return answer.problem;
  clearNotes();
  // The next files may well be of another story, and have other answers.
  if (load === own) (form.reset(), begin(null));
  await redrawList();
  byId("loaded").innerHTML = answer.html;
  byId("loaded").querySelector(".report").focus();
}

export async function redrawList() {
  const answer = await view(list.dataset.view, { group: here.get("group") ?? "", words: here.get("words") ?? "", story: list.dataset.of ?? "" });
  if (answer.html) list.innerHTML = answer.html;
  sayWhichStory();
}

export function addTo(story) {
  name.value = story;
  sayWhichStory();
}

export function reread(story, source, label) {
  form.reset();
  name.value = story;
  begin({ source }, label);
  inTurn(preview).then(() => byId("previews").scrollIntoView({ block: "nearest" }));
}

/** A name from the file's, which no story has, so that nothing joins a story by chance. */
function guessedName(path) {
  const stem = path.split("/")[0].replace(/(?<=.)\..*/, "").replace(/ and \d+ more$/, "");
  let guess = stem;
  for (let number = 2; articlesIn(guess); number += 1) guess = `${stem} ${number}`;
  return guess;
}

onFilesChosen(form, (files, story) => {
  if (!files.length) return;
  address.value = "";
  if (story) name.value = story;
  else if (!name.value || name.value === name.dataset.guess) name.value = name.dataset.guess = guessedName(files[0].path);
  begin({}, files.length === 1 ? files[0].path : `${files.length.toLocaleString("en")} files`);
  name.focus();
  name.select();
  inTurn(async (own) => (await sendFiles(own, files)) ?? preview(own));
});

name.addEventListener("input", sayWhichStory);
form.addEventListener("change", ({ target }) => {
  if (target === address) begin(address.value && { address: address.value });
  if (load && target !== name && target.type !== "file") inTurn(preview);
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (!load) return tell("Drop some files, or give an address.", { problem: true });
  start.disabled = true;
  await inTurn(commit);
  start.disabled = false;
});

sayWhichStory();
