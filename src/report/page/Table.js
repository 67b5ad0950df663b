// A sortable, searchable table. It may have half a million rows, so it picks out
// the few that it shows and never sorts the rest.

const FIRST_ROWS = 12;

/** The first `count` of `rows` by `key`. `sign` is 1 for the smallest first. */
function firstRows(rows, key, sign, count) {
  let best = [];
  let bar = null;
  const order = (a, b) => (a.key < b.key ? -sign : a.key > b.key ? sign : 0);
  for (const row of rows) {
    const entry = { row, key: key(row) };
    if (bar && order(entry, bar) >= 0) continue;
    best.push(entry);
    if (best.length === 2 * count) {
      best = best.sort(order).slice(0, count);
      bar = best[count - 1];
    }
  }
  return best
    .sort(order)
    .slice(0, count)
    .map((entry) => entry.row);
}

/** Tests for whether a function or a file has `word` in its name. */
function searchFor(word) {
  const inTexts = data.texts.map((text) => text.toLowerCase().includes(word));
  const inFiles = data.files.map((file) => file.toLowerCase().includes(word));
  return {
    text: (text) => inTexts[text],
    fn: (fn) => inTexts[data.name[fn]] || inTexts[data.signature[fn]],
    file: (file) => inFiles[file],
  };
}

/**
 * A column has a `title`, a `key` to sort by, and a `cell` unless it shows that
 * key as a number. `isSystem`, if given, tells which rows to hide at first.
 */
function table({ id, rows, columns, matches, isSystem }) {
  let sorted = columns.find((column) => column.first) ?? columns[0];
  let sign = sorted.numeric ? -1 : 1;
  let count = FIRST_ROWS;
  const search = el("input", { type: "search", placeholder: "Search", ariaLabel: "Search" });
  const withSystem = el("input", { type: "checkbox" });
  const [status, body] = [faint(), el("tbody")];
  const more = el("button", {}, "More rows");
  const classOf = (column) => ({ className: column.numeric ? "number" : "" });

  const headings = columns.map((column) => {
    const onclick = () => {
      sign = column === sorted ? -sign : column.numeric ? -1 : 1;
      sorted = column;
      update();
    };
    return el("th", classOf(column), el("button", { onclick }, column.title));
  });

  function update() {
    const words = search.value.toLowerCase().split(/\s+/).filter(Boolean).map(searchFor);
    const hidesSystem = isSystem && !withSystem.checked;
    const found = rows.filter(
      (row) => !(hidesSystem && isSystem(row)) && words.every((word) => matches(row, word)),
    );
    const shown = firstRows(found, sorted.key, sign, count);
    const cell = (row, column) =>
      el("td", classOf(column), column.cell ? column.cell(row) : grouped(column.key(row)));
    body.replaceChildren(...shown.map((row) => el("tr", {}, columns.map((c) => cell(row, c)))));
    status.textContent = `${grouped(shown.length)} of ${grouped(found.length)}`;
    more.hidden = shown.length === found.length;
    headings.forEach((heading, i) => {
      heading.ariaSort = columns[i] !== sorted ? null : sign > 0 ? "ascending" : "descending";
    });
  }

  search.oninput = withSystem.onchange = update;
  more.onclick = () => {
    count += 100;
    update();
  };
  update();
  const choice = isSystem && el("label", {}, withSystem, " calls in system headers");
  return el(
    "div",
    { id },
    el("div", { className: "controls" }, search, choice, status),
    el("table", {}, el("thead", {}, el("tr", {}, headings)), body),
    more,
  );
}

const numberColumn = (title, values, first) => ({
  title,
  key: (row) => values[row],
  numeric: true,
  first,
});

const sortName = remembered((fn) => tailOf(fn, 2));

const functionColumn = (title, functionOf) => ({
  title,
  key: (row) => sortName(functionOf(row)),
  cell: (row) => functionLink(functionOf(row)),
});

const fileRanks = [];
[...data.files.keys()]
  .sort((a, b) => (baseName(a) < baseName(b) ? -1 : 1))
  .forEach((file, rank) => (fileRanks[file] = rank));

const placeColumn = (title, files, lines) => ({
  title,
  key: (row) => fileRanks[files[row]] * 2 ** 31 + lines[row],
  cell: (row) => placeLink(files[row], lines[row]),
});

function callTable(id, rows, figures, isSystem) {
  return table({
    id,
    rows,
    isSystem,
    columns: [
      functionColumn("Callee", (call) => data.callee[call]),
      functionColumn("Caller", (call) => data.caller[call]),
      placeColumn("Call", data.file, data.line),
      { title: "Why", key: (call) => data.cost[call] - data.limit[call], cell: ledgerButton },
      ...figures,
    ],
    matches: (call, word) =>
      word.fn(data.callee[call]) ||
      word.fn(data.caller[call]) ||
      word.file(data.file[call]) ||
      word.text(data.summary[call]),
  });
}

const isMeasured = data.codeBytes.some((bytes) => bytes > 0);
const hasProfile = data.count.some((count) => count >= 0);

const sizeColumns = () =>
  isMeasured
    ? [numberColumn("Copies", data.copies), numberColumn("Bytes", data.bytes, true)]
    : [numberColumn("Cost", data.cost, true)];

function heatColumns() {
  const column = (title, values, scale) => ({
    ...numberColumn(title, values, true),
    cell: (call) => (values[call] < 0 ? "" : rounded(values[call] / scale)),
  });
  const perEntry = column("Per entry", data.perThousand, 1000);
  return hasProfile ? [column("Runs", data.count, 1), perEntry] : [perEntry];
}
