// The page reads in full without this. It links the map to the source, and finds documents.
"use strict";

/** Goes there also when the address already names it, and takes the keyboard's focus along. */
function jump(target) {
  target.closest("details")?.setAttribute("open", "");
  location.hash = target.id;
  target.scrollIntoView();
  target.focus({ preventScroll: true });
}

// The map

const rowsOf = (plot) => plot.closest(".document").querySelector(".source ol").children;
const columnOf = (plot) => Number(plot.querySelector("rect").getAttribute("x"));

/** Marks a column of the map, and writes its sentence in the caption. */
function read(plot, column) {
  const rows = rowsOf(plot);
  const index = Math.max(0, Math.min(column, rows.length - 1));
  const caption = `${index + 1}　${rows[index].querySelector("p").textContent}`;
  plot.querySelector("rect").setAttribute("x", index);
  plot.setAttribute("aria-valuenow", index + 1);
  plot.setAttribute("aria-valuetext", caption);
  plot.closest(".map").querySelector(".caption").textContent = caption;
}

function readUnderPointer(event) {
  const plot = event.target.closest(".plot");
  const box = plot?.getBoundingClientRect();
  if (plot) read(plot, Math.floor(((event.clientX - box.left) / box.width) * rowsOf(plot).length));
  return plot;
}

document.addEventListener("pointermove", readUnderPointer);

document.addEventListener("click", (event) => {
  const plot = readUnderPointer(event);
  if (plot) jump(rowsOf(plot)[columnOf(plot)]);
});

document.addEventListener("keydown", (event) => {
  const plot = event.target.closest(".plot");
  const step = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity, Enter: 0 }[event.key];
  if (!plot || step === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  read(plot, columnOf(plot) + step);
  if (step) plot.querySelector("rect").scrollIntoView({ block: "nearest", inline: "center" });
  else jump(rowsOf(plot)[columnOf(plot)]);
});

// The search

const HITS = 3; // The matching lines that are shown under a document.
const BEFORE = 25, AFTER = 60; // The characters of a line that are shown around its first match.
const MOST_PREVIEWS = 200; // Later documents are listed without their lines, so that typing stays quick.
const LINES = ".pick span, .unmatched, .source li > p";
const SEARCHED = `.name, .gist, .part, ${LINES}`;

const folded = (text) => text.normalize("NFKC").toLowerCase();

/** Where the words are in the text. Folding may change a letter's length, so each place is traced back. */
function spans(text, words) {
  const letters = [...text.matchAll(/\P{M}[\p{M}ﾞﾟ]*/gu)];
  const origins = letters.flatMap((letter) => Array(folded(letter[0]).length).fill(letter));
  const plain = letters.map((letter) => folded(letter[0])).join("");
  const found = [];
  for (const word of words) {
    for (let at = plain.indexOf(word); at >= 0; at = plain.indexOf(word, at + word.length)) {
      const last = origins[at + word.length - 1];
      found.push([origins[at].index, last.index + last[0].length]);
    }
  }
  return found.sort((one, other) => one[0] - other[0]);
}

/** A range for each match in the element. It may run across marks. */
function* ranges(element, words) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  const place = (offset) => {
    for (const node of nodes) {
      if (offset <= node.length) return [node, offset];
      offset -= node.length;
    }
  };
  for (const [start, end] of spans(element.textContent, words)) {
    const range = new Range();
    range.setStart(...place(start));
    range.setEnd(...place(end));
    yield range;
  }
}

const holds = (element, words) => words.some((word) => folded(element.textContent).includes(word));
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

/** A link to a matching line, with the text around its first match. */
function hit(line, words) {
  const target = line.closest("[id]");
  const text = line.textContent;
  const [start, end] = spans(text, words)[0] ?? [0, 0];
  const around = text.slice(Math.max(start - BEFORE, 0), end + AFTER).toWellFormed();
  const link = make("a", target ? { href: `#${target.id}` } : {});
  link.append(
    make("b", { textContent: line.closest("li") ? `sentence ${target.id.match(/\d+$/)}` : "summary" }),
    make("span", { lang: "ja", textContent: (start > BEFORE ? "…" : "") + around + (end + AFTER < text.length ? "…" : "") }),
  );
  return link;
}

function preview(entry, words) {
  const lines = [...entry.querySelectorAll(LINES)].filter((line) => holds(line, words));
  // A pick that is in the summary as it stands is shown once.
  const distinct = [...new Map(lines.map((line) => [line.textContent, line])).values()];
  const hits = make("div", { className: "hits" });
  hits.append(...distinct.slice(0, HITS).map((line) => hit(line, words)));
  if (distinct.length > HITS) hits.append(make("b", { textContent: `and ${distinct.length - HITS} more` }));
  if (distinct.length) entry.after(hits);
}

function search(input, output) {
  const entries = [...document.querySelectorAll("details")];
  const textOf = (entry) => folded([...entry.querySelectorAll(SEARCHED)].map((part) => part.textContent).join("\n"));
  let texts, words = [];

  function highlight() {
    const shown = `details:not([hidden]) > summary [lang], details[open]:not([hidden]) :is(${SEARCHED}), .hits span`;
    const parts = words.length ? [...document.querySelectorAll(shown)].filter((part) => holds(part, words)) : [];
    const found = new Highlight();
    for (const part of parts) for (const range of ranges(part, words)) found.add(range);
    CSS.highlights.set("found", found);
  }

  function narrow() {
    words = folded(input.value).split(/\s+/).filter(Boolean);
    if (words.length) texts ??= entries.map(textOf);
    entries.forEach((entry, i) => (entry.hidden = !words.every((word) => texts[i].includes(word))));
    document.querySelectorAll(".hits").forEach((hits) => hits.remove());
    const found = entries.filter((entry) => !entry.hidden);
    if (words.length) found.slice(0, MOST_PREVIEWS).forEach((entry) => preview(entry, words));
    output.textContent = `${words.length ? `${found.length} of ` : ""}${entries.length} documents`;
    if (CSS.highlights) highlight();
  }

  /** Each step of the history keeps its query, so that Back restores the box and the list together. */
  function restore() {
    input.value = history.state?.query ?? input.value;
    history.replaceState({ query: input.value }, "");
    narrow();
  }

  input.hidden = false;
  input.addEventListener("input", () => {
    history.replaceState({ query: input.value }, "");
    // An open document would push the other results out of sight.
    if (input.value.trim()) entries.forEach((entry) => (entry.open = false));
    narrow();
    scrollTo(0, 0);
  });
  document.addEventListener("click", (event) => {
    const link = event.target.closest(".hits [href]");
    if (!link) return;
    event.preventDefault();
    jump(document.getElementById(link.hash.slice(1)));
  });
  if (CSS.highlights) document.addEventListener("toggle", highlight, true);
  addEventListener("popstate", restore);
  addEventListener("pageshow", restore);
  restore();
}

const finder = document.querySelector(".finder");
if (finder) search(finder.querySelector("input"), finder.querySelector("output"));
