// The pieces that all views are made of. Text only ever enters the page as text
// nodes and attribute values, never as markup.

function el(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  for (const child of children.flat(Infinity)) if (child) element.append(child);
  return element;
}

const grouped = new Intl.NumberFormat("en-US", { maximumFractionDigits: 3 }).format;
const rounded = (n) => grouped(n < 10 ? Number(n.toPrecision(2)) : Math.round(n));
const withSign = (n) => (n > 0 ? "+" : "") + grouped(n);
const counted = (n, one, many = `${one}s`) => `${grouped(n)} ${n === 1 ? one : many}`;
const faint = (...children) => el("span", { className: "faint" }, children);
const baseName = (file) => data.files[file].split("/").pop();

function section(title, remark, ...children) {
  return el("section", {}, el("h2", {}, title), el("p", {}, faint(remark)), children);
}

function functionLink(fn) {
  return el("a", { href: `#function/${fn}`, title: signatureOf(fn) }, el("code", {}, tailOf(fn, 2)));
}

const calleeLink = (call) => [!isWritten(call) && "the rest of ", functionLink(data.callee[call])];

function placeLink(file, line) {
  const text = baseName(file) + (line ? `:${line}` : "");
  const title = data.files[file];
  return hasSource(file)
    ? el("a", { href: `#source/${file}/${line}`, title }, text)
    : el("span", { title }, text);
}

function briefly(call) {
  const [cost, limit, unit] = [data.cost[call], data.limit[call], data.texts[data.unit[call]]];
  return (
    data.texts[data.summary[call]] ||
    `${grouped(cost)} ${cost < limit ? "<" : "≥"} ${grouped(limit)} ${unit}`
  );
}

function ledgerButton(call, text = (isPartial(call) ? "head: " : "") + briefly(call)) {
  return el(
    "button",
    {
      className: isInlined(call) ? "yes" : "no",
      title: `${DECISIONS[data.decision[call]]}: ${briefly(call)}. Show the ledger.`,
      onclick: () => whenAllIsRead(() => showLedger(call)),
    },
    text,
  );
}

/** Fills `parent` with the first `step` of `items`, and a button for more. */
function inSteps(parent, items, step, render) {
  parent.append(...items.slice(0, step).map(render));
  const rest = items.slice(step);
  if (rest.length) {
    const more = el("button", {}, `${grouped(rest.length)} more`);
    more.onclick = () => {
      more.remove();
      inSteps(parent, rest, step, render);
    };
    parent.append(more);
  }
  return parent;
}
