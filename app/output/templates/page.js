"use strict";

const byId = (id) => document.getElementById(id);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const [slider, filter] = [byId("detail"), byId("filter")];
const shapes = all(".mark, .stem, .arc");

// Ignores case, accents, and the difference between typed and typeset quotation marks.
function folded(text) {
  const bare = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return bare.replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
}

const days = all(".day").map((element) => {
  const words = all("h2, .text, .credit", element).map((part) => part.textContent);
  return {
    element,
    date: element.dataset.day,
    rank: Number(element.dataset.rank),
    text: folded([element.dataset.day, ...words].join(" ")),
  };
});

// The day of a mark or stem, or both ends of an arc.
const datesOf = ({ dataset }) => (dataset.day ? [dataset.day] : [dataset.from, dataset.to]);

function update() {
  const words = folded(filter.value).split(/\s+/);
  const shown = new Set();
  for (const day of days) {
    const matches = words.every((word) => day.text.includes(word));
    day.element.hidden = day.rank > slider.valueAsNumber || !matches;
    if (!day.element.hidden) shown.add(day.date);
  }
  for (const shape of shapes) {
    shape.classList.toggle("off", !datesOf(shape).every((date) => shown.has(date)));
  }
  const noun = days.length === 1 ? "day" : "days";
  byId("status").textContent = `${shown.size} of ${days.length} ${noun}`;
  byId("nothing").hidden = shown.size > 0;
}

function showAll() {
  slider.value = slider.max;
  filter.value = "";
  update();
}

// A link to a day that the slider or filter has hidden must still lead somewhere.
function reveal(hash) {
  const day = days.find(({ element }) => `#${element.id}` === hash);
  if (!day?.element.hidden) return;
  slider.value = Math.max(slider.valueAsNumber, day.rank);
  filter.value = "";
  update();
}

for (const link of all('a[href^="#day-"]')) {
  link.addEventListener("click", () => reveal(link.getAttribute("href")));
}
slider.addEventListener("input", update);
filter.addEventListener("input", update);
byId("reset").addEventListener("click", () => {
  showAll();
  filter.focus();
});

if (days.length > 0) {
  byId("controls").hidden = false;
  update();
}
