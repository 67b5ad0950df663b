// One function: what was inlined into it, and where it was inlined.

const TREE_STEP = 100;

function byLine(calls) {
  return calls.toSorted((a, b) => data.line[a] - data.line[b]);
}

const outermostCallsIn = (fn) => callsWith("caller", fn).filter((call) => data.parent[call] < 0);

/**
 * An inlined call brings along what its callee had taken in before, and the calls
 * that no inliner looks at. The callee's other calls are decided anew.
 */
function callsBelow(call) {
  if (!isInlined(call)) return [];
  const decidedHere = callsWith("parent", call);
  const cameAlong = (inner) =>
    !isPartial(call) || reasonsOf(call).head.some(({ line }) => line === data.line[inner]);
  const placeOf = (other) => `${data.callee[other]} ${data.line[other]}`;
  const again = new Set(decidedHere.map(placeOf));
  const carried = outermostCallsIn(data.callee[call]).filter(
    (inner) =>
      (isInlined(inner) || !data.unit[inner]) && !again.has(placeOf(inner)) && cameAlong(inner),
  );
  return byLine([...carried, ...decidedHere]);
}

function treeItem(call) {
  const copies = data.copies[call] > 1 ? ` in ${grouped(data.copies[call])} copies` : "";
  const label = [
    calleeLink(call),
    " ",
    ledgerButton(call, DECISIONS[data.decision[call]]),
    " ",
    faint(
      placeLink(data.file[call], data.line[call]),
      data.copies[call] > 0 && `, ${counted(data.bytes[call], "byte")}${copies}`,
    ),
  ];
  const below = callsBelow(call);
  if (!below.length) return el("li", {}, label);
  // Filled when opened, since recursion makes the tree endless.
  const branch = el("details", {}, el("summary", {}, label));
  const fill = () => branch.append(inSteps(el("ul"), below, TREE_STEP, treeItem));
  branch.addEventListener("toggle", fill, { once: true });
  return el("li", {}, branch);
}

function functionView(fn) {
  const inside = byLine(outermostCallsIn(fn));
  const calls = callsWith("callee", fn).filter(isWritten);
  const inlined = calls.filter(isInlined);
  const kept = calls.filter((call) => !isInlined(call));
  const copies = counted(data.inlinedCopies[fn], "copy", "copies");
  const size =
    `. It takes ${counted(data.codeBytes[fn], "byte")} on its own` +
    (data.inlinedCopies[fn] ? `, and ${grouped(data.inlinedBytes[fn])} in ${copies}.` : ".");
  return [
    el("h1", {}, nameOf(fn)),
    signatureOf(fn) !== nameOf(fn) && el("p", {}, el("code", {}, signatureOf(fn))),
    hasBody(fn)
      ? el("p", {}, "Defined at ", placeLink(data.homeFile[fn], data.homeLine[fn]), isMeasured && size)
      : el("p", {}, "Not defined in the recorded files."),
    section(
      "Inline tree",
      inside.length
        ? "Its calls, and below each inlined one, those that came with it. Bytes are over all " +
            "copies of a call in the program."
        : "No calls.",
      inSteps(el("ul", { className: "tree" }), inside, TREE_STEP, treeItem),
    ),
    section(
      "Where it was inlined",
      counted(inlined.length, "call"),
      inlined.length > 0 && callTable("inlined-at", inlined, sizeColumns()),
    ),
    section(
      "Where it stays a call",
      counted(kept.length, "call"),
      kept.length > 0 && callTable("kept-at", kept, heatColumns()),
    ),
  ];
}
