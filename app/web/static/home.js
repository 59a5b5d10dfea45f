// Create, copy and delete timelines and stories, and look after a story's sources.

import { addTo, redrawList, reread } from "./loading.js";
import { ask, clearNotes, element, tell } from "./notices.js";
import { act } from "./server.js";

async function change(action, story, name, fields) {
  clearNotes();
  document.body.classList.add("busy");
  const answer = await act(action, { story, name }, fields);
  if (answer.go) return location.assign(answer.go); // It stays busy until the next page is there.
  document.body.classList.remove("busy");
  if (answer.problem) return tell(answer.problem, { problem: true });
  await redrawList();
  tell(answer.note);
}

async function draft(story, name, button, action = "create", fields = undefined) {
  const [label, bar] = [button.textContent, Object.assign(element("progress", "", ""), { ariaLabel: "Drafting" })];
  [button.ariaDisabled, button.textContent] = ["true", "Drafting…"];
  button.parentElement.append(bar);
  await change(action, story, name, fields);
  if (document.body.matches(".busy")) return;
  [button.ariaDisabled, button.textContent] = [null, label];
  bar.remove();
}

const tickedOutlets = () => [...document.querySelectorAll("#outlets :checked")].map((tick) => tick.value);

const actions = {
  draft: (story, _, { button }) => draft(story, "main", button),
  async create(story, _, { button }) {
    const name = await ask({ title: `A new timeline of ${story}`, field: { label: "Name" }, yes: "Create" });
    if (name) await draft(story, name, button);
  },
  async copy(story, name) {
    const to = await ask({ title: `Copy ${name}`, field: { label: "Name", value: `${name} copy` }, yes: "Copy" });
    if (to) await change("copy", story, name, { to });
  },
  async deleteTimeline(story, name) {
    const details = ["Its edits go with it, and this cannot be undone. The articles stay."];
    if (await ask({ title: `Delete the timeline ${name}?`, details, yes: "Delete" })) {
      await change("delete", story, name, { what: "timeline" });
    }
  },
  async deleteStory(story) {
    const details = ["Its articles, timelines and edits go with it, and this cannot be undone."];
    if (await ask({ title: `Delete the story ${story}?`, details, yes: "Delete" })) {
      await change("delete", story, "", { what: "story" });
    }
  },
  reread: (story, _, { source, label }) => reread(story, source, label),
  forget: (story, _, { source }) => change("forget", story, "", { source }),
  async deleteSource(story, _, { source, label }) {
    const details = ["The articles that only it gave leave the story, and this cannot be undone.", "Entries that you edited, approved or accepted stay as they are, marked for checking until their articles are back."];
    if (await ask({ title: `Remove ${label}?`, details, yes: "Remove" })) await change("delete_source", story, "", { source });
  },
  async renameOutlets(story) {
    const outlets = tickedOutlets();
    if (!outlets.length) return tell("Tick at least one outlet.", { problem: true });
    const title = outlets.length > 1 ? `Merge ${outlets.length} outlets` : `Rename ${outlets[0]}`;
    const to = await ask({ title, field: { label: "Name", value: outlets[0] }, yes: "Save" });
    if (to) await change("rename_outlets", story, "", { outlets, to });
  },
  resetOutlets: (story) => change("rename_outlets", story, "", { outlets: tickedOutlets(), to: "" }),
  draftStory: (story, _, { group, button }) => draft(story, "", button, "draft_story", { group }),
  draftThread: (story, _, { group, button }) => draft(story, "", button, "draft_thread", { group }),
  async renameGroup(story, _, { group, label }) {
    const to = await ask({ title: `Rename ${label}`, field: { label: "Name", value: label }, yes: "Save" });
    if (to) await change("rename_group", story, "", { group, to });
  },
  async joinGroups(story) {
    const ticked = [...document.querySelectorAll(".group :checked")];
    const details = [ticked.map((tick) => tick.parentElement.textContent).join("; "), "Later updates keep them together, and this cannot be undone."];
    if (await ask({ title: "Make these one story?", details, yes: "Join" })) await change("join_groups", story, "", { groups: ticked.map((tick) => tick.value) });
  },
  moveArticle: (story, _, { article, button }) => change("move_article", story, "", { article, to: button.dataset.to }),
  updateArchive: (story) => change("update_archive", story, ""),
  async undoLoad(story) {
    await change("undo_load", story, "");
    document.getElementById("loaded").replaceChildren();
  },
  redoLoad: (story) => change("undo_load", story, "", { redo: true }),
  addTo(story) {
    addTo(story);
    document.querySelector("[data-choose=files]").focus();
    document.getElementById("files").click();
  },
};

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-act]");
  if (!button || document.body.matches(".busy")) return;
  const { story } = button.closest("[data-story]").dataset;
  actions[button.dataset.act](story, button.closest("[data-name]")?.dataset.name, { ...button.closest("[data-source], [data-group], [data-article]")?.dataset, button });
});

// The editor's content policy lets no form be sent.
document.addEventListener("submit", (event) => {
  if (event.target.id !== "finding") return;
  event.preventDefault();
  location.assign(`/discover?${new URLSearchParams(new FormData(event.target))}`);
});

// Going back must not show the page as it was left, still busy.
addEventListener("pageshow", ({ persisted }) => persisted && document.body.matches(".busy") && location.reload());
