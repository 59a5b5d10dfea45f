// Choose files by dropping or picking them, send them, and load them with progress.

import { tell } from "./notices.js";
import { act, upload, view } from "./server.js";

const POLL_MILLISECONDS = 300;
const UPLOADS_AT_ONCE = 4;
const form = document.getElementById("load");
const [loaded, start] = [document.getElementById("loaded"), document.getElementById("start")];
/** The chosen files by their paths, until each has been sent. */
let unsent = [];
let batch = crypto.randomUUID();

function forget() {
  [unsent, batch] = [[], crypto.randomUUID()];
  loaded.replaceChildren();
  document.getElementById("chosen").textContent = "";
  start.textContent = "Load";
}

function choose(files, story) {
  if (!files.length || start.disabled) return;
  forget();
  const [first] = files[0].path.split("/");
  // A folder's own files must be at the top, where an export keeps its timelines.
  const isOneFolder = files.every(({ path }) => path.startsWith(`${first}/`));
  unsent = files.map(({ path, file }) => ({ file, path: isOneFolder ? path.slice(first.length + 1) : path }));
  const count = `${files.length.toLocaleString("en")} files`;
  const chosen = files.length === 1 ? files[0].path : isOneFolder ? `${first}: ${count}` : count;
  document.getElementById("chosen").textContent = chosen;
  const name = form.elements.story;
  form.elements.address.value = "";
  if (story) name.value = story;
  else if (!name.value || name.value === name.dataset.guess) name.value = name.dataset.guess = first.replace(/(?<=.)\..*/, "");
  name.focus();
  name.select();
}

async function filesIn(entry) {
  const promised = (call) => new Promise((resolve, reject) => call(resolve, reject));
  if (entry.isFile) return [{ path: entry.fullPath.slice(1), file: await promised(entry.file.bind(entry)) }];
  const [reader, found] = [entry.createReader(), []];
  for (let some; (some = await promised(reader.readEntries.bind(reader))).length; ) found.push(...some);
  return (await Promise.all(found.map(filesIn))).flat();
}

function showProgress(step, done, total) {
  const bar = document.querySelector("#progress progress");
  if (total) Object.assign(bar, { max: total, value: done });
  else bar.removeAttribute("value");
  const count = [done, total].filter(Boolean).map((number) => number.toLocaleString("en"));
  document.getElementById("step").textContent = `${step} ${done ? count.join(" of ") : ""}`;
}

async function sendFiles() {
  const total = unsent.length;
  let problem;
  const sendSome = async () => {
    for (let next; !problem && (next = unsent.shift()); ) {
      showProgress("Copying files", total - unsent.length - 1, total);
      const answer = await upload(batch, next.path, next.file, form.dataset);
      problem ??= answer.problem;
    }
  };
  await Promise.all(Array.from({ length: UPLOADS_AT_ONCE }, sendSome));
  if (problem) forget(); // The rest must not be loaded as if they were all.
  return problem;
}

async function load() {
  const { story, ...given } = Object.fromEntries(new FormData(form));
  const columns = Object.entries(given).filter(([name]) => name.startsWith("column-"));
  const fields = { ...given, batch, columns: Object.fromEntries(columns.map(([name, value]) => [name.slice(7), value])) };
  for (const box of form.querySelectorAll("[type=checkbox]")) fields[box.name] = box.checked;
  showProgress("Reading", 0, 0);
  const polling = setInterval(async () => {
    const { step, done, total } = await view("progress", { batch });
    if (step) showProgress(step, done, total);
  }, POLL_MILLISECONDS);
  const answer = await act("load", { story: story.trim(), view: "stories" }, fields);
  clearInterval(polling);
  if (answer.problem) return answer.problem;
  document.getElementById("stories").innerHTML = answer.view;
  loaded.innerHTML = answer.html;
  loaded.querySelector(".report").focus();
  start.textContent = "Load again";
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const progress = document.getElementById("progress");
  [start.disabled, progress.hidden] = [true, false];
  const problem = (await sendFiles()) ?? (await load());
  [start.disabled, progress.hidden] = [false, true];
  if (problem) tell(problem, { problem: true });
});

form.addEventListener("click", (event) => document.getElementById(event.target.dataset.choose)?.click());
form.elements.address.addEventListener("input", forget);
form.addEventListener("change", ({ target }) => {
  if (target.type !== "file") return;
  choose([...target.files].map((file) => ({ file, path: file.webkitRelativePath || file.name })));
  target.value = "";
});

const highlight = (isOn) => document.getElementById("drop").classList.toggle("over", isOn);
addEventListener("dragleave", () => highlight(false));
addEventListener("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  highlight(true);
});
addEventListener("drop", async (event) => {
  const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
  if (!items.length) return;
  event.preventDefault();
  highlight(false);
  const found = items.map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry ? filesIn(entry) : [{ path: file.name, file }];
  });
  choose((await Promise.all(found)).flat(), event.target.closest?.(".story")?.dataset.story);
});
