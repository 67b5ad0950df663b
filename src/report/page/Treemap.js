// Inlined bytes by callee, grouped by the file that defines it.

const TREEMAP_HEIGHT = 320;
const MAX_TILES = 250;
const LABEL_HEIGHT = 15;

/** The small callees of a file share one tile, so the areas sum to the total. */
function treemapGroups() {
  const callees = where(data.inlinedBytes, (fn) => data.inlinedBytes[fn] > 0);
  const large = new Set(firstRows(callees, (fn) => data.inlinedBytes[fn], -1, MAX_TILES));
  const files = new Set([...large].map((fn) => data.homeFile[fn]));
  const byFile = Map.groupBy(callees, (fn) => (files.has(data.homeFile[fn]) ? data.homeFile[fn] : 0));
  return [...byFile].map(([file, all]) => {
    const children = all
      .filter((fn) => large.has(fn))
      .map((fn) => ({ fn, label: tailOf(fn, 1), bytes: data.inlinedBytes[fn] }));
    const rest = all.filter((fn) => !large.has(fn)).map((fn) => data.inlinedBytes[fn]);
    if (rest.length) children.push({ label: counted(rest.length, "other"), bytes: sum(rest) });
    return { label: baseName(file) || "other files", title: data.files[file], children };
  });
}

function treemap() {
  const width = document.getElementById("view").clientWidth - 48;
  const root = d3
    .hierarchy({ children: treemapGroups() })
    .sum((node) => node.bytes ?? 0)
    .sort((a, b) => b.value - a.value);
  const isRoomy = (node, height) => node.x1 - node.x0 > 44 && node.y1 - node.y0 > height;
  const hasLabel = (group) => group.depth === 1 && isRoomy(group, 3 * LABEL_HEIGHT);
  d3
    .treemap()
    .size([width, TREEMAP_HEIGHT])
    .paddingInner((node) => (node.depth ? 1 : 3))
    .paddingTop((node) => (hasLabel(node) ? LABEL_HEIGHT : 0))(root);

  const placed = (node, element, height = node.y1 - node.y0) => {
    Object.assign(element.style, {
      left: `${(100 * node.x0) / width}%`,
      width: `${(100 * (node.x1 - node.x0)) / width}%`,
      top: `${node.y0}px`,
      height: `${height}px`,
    });
    return element;
  };
  const tile = (node, hue) => {
    const { fn, label, bytes } = node.data;
    const size = counted(bytes, "byte");
    const isRest = fn === undefined;
    const element = el(
      isRest ? "div" : "a",
      isRest
        ? { title: `${label}: ${size}` }
        : {
            href: `#function/${fn}`,
            title: `${signatureOf(fn)}\n${size} in ${counted(data.inlinedCopies[fn], "copy", "copies")}`,
          },
      isRoomy(node, 2 * LABEL_HEIGHT) ? `${label}\n${size}` : isRoomy(node, LABEL_HEIGHT) && label,
    );
    element.className = "tile";
    element.style.background = `oklch(${isRest ? "91% 0.03" : "83% 0.08"} ${hue})`;
    return placed(node, element);
  };
  const groups = (root.children ?? []).map((group, i) => [
    hasLabel(group) &&
      placed(group, el("div", { title: group.data.title }, group.data.label), LABEL_HEIGHT),
    group.children.map((node) => tile(node, 250 + i * 137.5)),
  ]);
  return el("div", { className: "treemap" }, groups);
}
