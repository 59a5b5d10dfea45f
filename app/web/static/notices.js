// Telling and asking the user. Every text goes in as text, never as HTML.

const NOTE_MILLISECONDS = 6000;

export function element(tag, className, text) {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

/** A note fades by itself. A problem stays until it is closed or the next change is made. */
export function tell(text, { problem = false, button } = {}) {
  const note = element("p", problem ? "notice problem" : "notice", "");
  const { label, act } = button ?? { label: "Close" };
  note.append(element("span", "", text), element("button", "", label));
  note.lastChild.addEventListener("click", () => (note.remove(), act?.()));
  document.getElementById("notes").append(note);
  if (!problem) setTimeout(() => note.remove(), NOTE_MILLISECONDS);
}

export function clearNotes() {
  document.getElementById("notes").replaceChildren();
}

/** Resolve to true, or to the name typed if there is a `field`; or else to false. */
export function ask({ title, details = [], yes, no = "Cancel", field }) {
  const dialog = document.getElementById("question");
  const [label, input] = [dialog.querySelector("label"), dialog.querySelector("input")];
  dialog.querySelector("h2").textContent = title;
  dialog.querySelector(".details").replaceChildren(...details.map((line) => element("p", "", line)));
  dialog.querySelector("[value=yes]").textContent = yes;
  dialog.querySelector("[value=no]").textContent = no;
  label.hidden = input.disabled = !field;
  label.firstChild.textContent = field?.label ?? "";
  Object.assign(input, { value: field?.value ?? "", required: true });
  dialog.returnValue = "";
  dialog.showModal();
  if (field) input.select();
  else dialog.querySelector("[value=no]").focus();
  return new Promise((resolve) => {
    const answer = () => dialog.returnValue === "yes" && (field ? input.value.trim() : true);
    dialog.addEventListener("close", () => resolve(answer()), { once: true });
  });
}
