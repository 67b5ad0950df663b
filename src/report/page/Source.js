// A source file, with each decision beside its line.

const LINES_ABOVE = 100;
const LINE_STEP = 600;
const CALL_STEP = 8;

function sourceView(file, chosen) {
  const lines = linesOf(file);
  if (!lines) return el("p", {}, "The report does not hold this file.");
  const callsAt = Map.groupBy(callsWith("file", file).filter(isWritten), (call) => data.line[call]);
  const label = (call) =>
    `${isInlined(call) ? "✓" : "✗"} ${tailOf(data.callee[call], 1)}` +
    (data.parent[call] < 0 ? "" : ` in ${tailOf(data.caller[call], 1)}`);
  const row = (number) =>
    el(
      "div",
      { className: number === chosen ? "line chosen" : "line" },
      el("a", { href: `#source/${file}/${number}` }, `${number}`),
      inSteps(
        el("div", {}, el("code", {}, lines[number - 1])),
        callsAt.get(number) ?? [],
        CALL_STEP,
        (call) => ledgerButton(call, label(call)),
      ),
    );

  const numbers = lines.map((_, i) => i + 1);
  let first = Math.max(Math.min(chosen, lines.length) - LINES_ABOVE, 0);
  const listing = inSteps(el("div", { className: "source" }), numbers.slice(first), LINE_STEP, row);
  const earlier = el("button", { hidden: first === 0 }, "Earlier lines");
  earlier.onclick = () => {
    const last = first;
    first = Math.max(first - LINE_STEP, 0);
    listing.prepend(...numbers.slice(first, last).map(row));
    earlier.hidden = first === 0;
  };
  return [el("h1", {}, data.files[file]), earlier, listing];
}
