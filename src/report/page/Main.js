// The address after `#` names the view, so that links and the back button work.

function viewFor(address) {
  const [name, ...rest] = address.split("/");
  const [index, line] = rest.map(Number);
  if (name === "functions") return functionList();
  if (name === "files") return fileList();
  if (name === "function" && index in data.name) return functionView(index);
  if (name === "source" && index in data.files) return sourceView(index, line || 0);
  return overview();
}

function show() {
  const view = document.getElementById("view");
  view.replaceChildren(el("div", {}, viewFor(location.hash.slice(1))));
  scrollTo(0, 0);
  view.querySelector(".chosen")?.scrollIntoView({ block: "center" });
}

function navigate() {
  if (/^#(function|source)\//.test(location.hash)) whenAllIsRead(show);
  else show();
}

addEventListener("hashchange", navigate);
addEventListener("keydown", (event) => event.key === "Escape" && hideLedger());
navigate();
requestAnimationFrame(() => setTimeout(() => performance.mark("drawn")));
