// Words typed in a panel's form outlast the panel, and a reload, until they are saved.

const FIELDS = "form[data-edit] :is(textarea, input:not([type=hidden]))[name]";

function keyOf(field) {
  const { dataset, elements } = field.form;
  return JSON.stringify([location.search, dataset.edit, elements.picture?.value, field.name, field.defaultValue]);
}

export function restoreDrafts(root) {
  for (const field of root.querySelectorAll(FIELDS)) {
    const draft = sessionStorage.getItem(keyOf(field));
    if (draft === null) continue;
    field.value = draft;
    field.closest("details")?.setAttribute("open", "");
  }
}

export function forgetDrafts(form) {
  for (const field of form.querySelectorAll(FIELDS)) sessionStorage.removeItem(keyOf(field));
}

document.addEventListener("input", ({ target }) => {
  // A day that was picked and then abandoned is no work to keep.
  if (target.matches(FIELDS) && target.type !== "date") sessionStorage.setItem(keyOf(target), target.value);
});
