// The slider and the filter, and keeping the reader's place through them, reloads and Back.

const byId = (id) => document.getElementById(id);
const [controls, slider, filter] = [byId("controls"), byId("detail"), byId("filter")];
// Only a page whose editor chose it has the list of people.
const person = byId("person") ?? document.createElement("select");
const shapes = document.querySelectorAll(".mark, .stem, .range, .arc");

const days = INDEX.days.map((day) => ({ ...day, ...searchable(day), element: byId(`day-${day.date}`) }));

const dayAt = (hash) => days.find(({ element }) => `#${element.id}` === hash);
const isShown = (day) => !day.element.hidden;
const topOf = (day) => day.element.getBoundingClientRect().top;
const marginOf = (day) => parseFloat(getComputedStyle(day.element).scrollMarginTop);

function wanted() {
  const named = person.selectedOptions[0]?.dataset.days?.split(" ");
  return matching(filter.value, days).filter((day) => named?.includes(day.date) ?? true);
}

function update() {
  const matches = wanted();
  const shown = new Set(matches.filter((day) => day.rank <= slider.valueAsNumber).map((day) => day.date));
  for (const day of days) day.element.hidden = !shown.has(day.date);
  for (const shape of shapes) {
    const { day, from = day, to = day } = shape.dataset;
    shape.classList.toggle("off", !shown.has(from) || !shown.has(to));
  }
  const held = matches.length - shown.size;
  byId("status").textContent = byId("status").dataset.words.replace("#", shown.size);
  byId("nothing").hidden = matches.length > 0;
  byId("more").hidden = held === 0 || matches.length === days.length;
  const note = byId("more").firstChild;
  note.textContent = held === 1 ? note.dataset.one : note.dataset.many.replace("#", held);
}

// The day being read and its height in the window. It is kept, even while hidden, until the
// reader scrolls, so that undoing a change comes back to it.
let place = null;

function currentPlace() {
  if (place?.scrollY === scrollY) return place;
  const { top, bottom } = controls.getBoundingClientRect();
  if (top > 1) return null; // The controls are in their own place, above the days.
  const covered = Math.max(bottom, 0); // In a low window, they scroll away.
  const line = covered + (innerHeight - covered) / 5;
  const day = days.find((day) => isShown(day) && day.element.getBoundingClientRect().bottom > line);
  return day ? { day, top: topOf(day) } : null;
}

function updateInPlace() {
  place = currentPlace();
  update();
  if (!place) return;
  const nearest = days.slice(days.indexOf(place.day)).find(isShown) ?? days.findLast(isShown);
  if (nearest) scrollBy(0, topOf(nearest) - (nearest === place.day ? place.top : marginOf(nearest)));
  place.scrollY = scrollY;
}

// The browser would look for the reader's place before the same days are hidden again.
function remember() {
  const here = currentPlace();
  history.replaceState({ detail: slider.value, filter: filter.value, person: person.value, day: here?.day.date, top: here?.top }, "");
  history.scrollRestoration = here || dayAt(location.hash) ? "manual" : "auto";
}

function rememberSoon() {
  clearTimeout(rememberSoon.timer);
  rememberSoon.timer = setTimeout(remember, 200);
}

function reveal(day) {
  slider.value = Math.max(slider.valueAsNumber, day.rank);
  if (!wanted().includes(day)) filter.value = person.value = "";
  update();
}

function goTo(day) {
  // scrollIntoView would also move a page that embeds this one, which only a full-height frame needs.
  if (document.documentElement.scrollHeight <= innerHeight) day.element.scrollIntoView();
  else scrollBy(0, topOf(day) - marginOf(day));
  day.element.focus({ preventScroll: true });
  place = { day, top: topOf(day), scrollY };
}

// The address's day wins, unless it is showing and the reader has a place among the days.
function arrive() {
  const returning = history.state;
  if (returning) [slider.value, filter.value, person.value] = [returning.detail, returning.filter, returning.person];
  place = null;
  update();
  const day = dayAt(location.hash);
  const left = days.find((day) => day.date === returning?.day && isShown(day));
  if (day && !(left && isShown(day))) {
    reveal(day);
    goTo(day);
  } else if (left) scrollBy(0, topOf(left) - returning.top);
  if (!returning) remember();
}

function follow(event) {
  const day = dayAt(event.target.closest("a")?.getAttribute("href"));
  if (!day || event.ctrlKey || event.metaKey || event.shiftKey) return;
  // In a frame, the address and the Back button belong to the page around it.
  if (window === top && dayAt(location.hash) !== day) return;
  event.preventDefault();
  reveal(day);
  goTo(day);
  remember();
}

function onPress(id, change) {
  byId(id).addEventListener("click", () => {
    change();
    updateInPlace();
    remember();
    filter.focus({ preventScroll: true });
  });
}

if (days.length > 0) {
  controls.hidden = false;
  for (const control of [slider, filter, person]) control.addEventListener("input", updateInPlace);
  slider.addEventListener("change", remember);
  for (const control of [filter, person]) control.addEventListener("input", remember);
  onPress("reset", () => ([slider.value, filter.value, person.value] = [slider.max, "", ""]));
  onPress("widen", () => (slider.value = slider.max));
  addEventListener("click", follow);
  addEventListener("scroll", rememberSoon);
  addEventListener("popstate", arrive);
  arrive();
}
