// The page reads in full without this. It links the map to the source, and finds documents.
"use strict";

/** The map's plot under the pointer, the sentence there, and its index. */
function pointedAt(event) {
  const plot = event.target.closest(".plot");
  if (!plot) return null;
  const sentences = plot.closest(".document").querySelector(".source ol").children;
  const box = plot.getBoundingClientRect();
  const share = Math.max(event.clientX - box.left, 0) / box.width;
  const index = Math.min(Math.floor(share * sentences.length), sentences.length - 1);
  return { plot, index, sentence: sentences[index] };
}

document.addEventListener("pointermove", (event) => {
  const at = pointedAt(event);
  if (!at) return;
  at.plot.querySelector("rect").setAttribute("x", at.index);
  const caption = at.plot.closest(".map").querySelector(".caption");
  caption.textContent = `${at.index + 1}　${at.sentence.firstElementChild.textContent}`;
});

document.addEventListener("click", (event) => {
  const at = pointedAt(event);
  if (at) location.hash = at.sentence.id;
});

const finder = document.querySelector(".finder");
if (finder) {
  const input = finder.querySelector("input");
  const documents = [...document.querySelectorAll("details")];
  const folded = (text) => text.normalize("NFKC").toLowerCase();
  const ownWords = (one) => [...one.querySelectorAll(".name, .gist, .source p")].map((part) => part.textContent);
  let texts;

  const narrow = () => {
    const words = folded(input.value).split(/\s+/).filter(Boolean);
    if (words.length) texts ??= documents.map((one) => folded(ownWords(one).join("\n")));
    documents.forEach((one, i) => (one.hidden = !words.every((word) => texts[i].includes(word))));
    const found = words.length ? `${documents.filter((one) => !one.hidden).length} of ` : "";
    finder.querySelector("output").textContent = `${found}${documents.length} documents`;
  };
  input.hidden = false;
  input.addEventListener("input", narrow);
  narrow();
}
