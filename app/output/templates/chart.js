"use strict";

// Pointing at the chart and moving through it by keyboard. The listeners are on the document,
// so that a page may replace its chart.
{
  const markOf = (event) => event.target.closest?.(".chart .mark");

  const light = (chart, mark) => {
    for (const shape of chart.querySelectorAll(".mark, .stem, .arc")) {
      const { day, from, to } = shape.dataset;
      shape.classList.toggle("lit", Boolean(mark) && [day, from, to].includes(mark.dataset.day));
    }
    chart.querySelector("#readout").textContent = mark?.querySelector("title").textContent ?? "";
  };

  const lights = { pointerover: true, focusin: true, pointerout: false, focusout: false };
  for (const [type, lit] of Object.entries(lights)) {
    document.addEventListener(type, (event) => {
      const mark = markOf(event);
      if (mark) light(mark.closest(".chart"), lit ? mark : null);
    });
  }

  // The chart is one tab stop however many days it has; arrow keys move within it.
  document.addEventListener("keydown", (event) => {
    const mark = markOf(event);
    if (!mark || event.altKey || event.metaKey) return;
    const marks = [...mark.closest(".layout").querySelectorAll(".mark")];
    const index = marks.indexOf(mark);
    const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: marks.length - 1 };
    const next = marks[to[event.key]];
    if (!next) return;
    event.preventDefault();
    for (const other of marks) other.tabIndex = other === next ? 0 : -1;
    next.focus();
  });
}
