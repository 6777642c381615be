// Shows the answers behind a bar.
"use strict";

const answers = JSON.parse(document.getElementById("answers").textContent);
const panel = document.querySelector("aside");

function item([id, text]) {
  const row = document.createElement("li");
  row.append(Object.assign(document.createElement("small"), { textContent: id }), text);
  return row;
}

document.querySelector("table").addEventListener("click", (event) => {
  const bar = event.target.closest("button");
  if (!bar) return;
  const column = bar.parentElement.cellIndex;
  const group = answers.length > 1 ? ` · ${document.querySelectorAll("thead [lang]")[column - 1].textContent}` : "";
  const label = bar.closest("tr").cells[0].textContent;
  const list = document.createDocumentFragment();
  for (const place of bar.dataset.answers.split(" ").filter(Boolean)) list.append(item(answers[column - 1][place]));
  document.querySelector("[aria-current]")?.removeAttribute("aria-current");
  bar.setAttribute("aria-current", "true");
  const title = Object.assign(document.createElement("span"), { lang: "ja", textContent: label + group });
  panel.querySelector("h2").replaceChildren(title, ` · ${bar.textContent}`);
  panel.querySelector("ol").replaceChildren(list);
  panel.scrollTop = 0;
});
