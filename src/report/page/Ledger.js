// The panel with all that is on record about one call.

const ledgerPanel = document.getElementById("ledger");

function quotedLine({ file, line }) {
  const text = linesOf(file)?.[line - 1]?.trim().slice(0, 200);
  return [placeLink(file, line), " ", el("code", {}, text)];
}

function ledgerRow(amount, label, className = "") {
  return el("tr", { className }, el("td", { className: "number" }, amount), el("td", {}, label));
}

function accountRows({ name, role, entries }) {
  const adds = role === ROLE.cost || role === ROLE.limit;
  if (!adds && !entries.length) return [];
  const format = role === ROLE.counters ? grouped : withSign;
  return [
    ledgerRow(adds ? grouped(sum(entries.map((entry) => entry.amount))) : "", name, "total"),
    entries.map((entry) => ledgerRow(format(entry.amount), entry.name ?? quotedLine(entry))),
  ];
}

function accountTables(call, accounts) {
  const rowsOf = (...roles) => accounts.filter((a) => roles.includes(a.role)).map(accountRows);
  const cost = `cost, in ${data.texts[data.unit[call]]}`;
  return [
    [rowsOf(ROLE.cost, ROLE.lines), ledgerRow(grouped(data.cost[call]), cost, "total")],
    rowsOf(ROLE.limit),
    rowsOf(ROLE.counters),
  ].map((rows) => el("table", {}, rows));
}

function noteList(title, notes) {
  const marked = (text) => text.split("`").map((part, i) => (i % 2 ? el("code", {}, part) : part));
  const item = (note) =>
    el("p", {}, marked(note.text), note.line > 0 && el("div", {}, quotedLine(note)));
  return notes.length > 0 && [el("h3", {}, title), notes.map(item)];
}

function heatOf(call) {
  if (data.count[call] >= 0) return `measured: it ran ${counted(data.count[call], "time")}`;
  if (data.perThousand[call] < 0) return "";
  return `guessed: about ${rounded(data.perThousand[call] / 1000)} runs for each call of its caller`;
}

function showLedger(call) {
  const why = reasonsOf(call);
  const fact = (name, text) => text && el("p", {}, faint(`${name}: `), text);
  const verb = ` is ${DECISIONS[data.decision[call]]} into `;
  const copies = counted(data.copies[call], "copy", "copies");
  const contents = [
    el("button", { onclick: hideLedger }, "Close"),
    el("h2", {}, calleeLink(call), verb, functionLink(data.caller[call])),
    el("p", {}, quotedLine({ file: data.file[call], line: data.line[call] })),
    fact("basis", why.basis + (why.policy && `, under the policy ${why.policy}`)),
    fact("why", briefly(call)),
    fact("heat", heatOf(call)),
    data.copies[call] > 0 && fact("measured", `${counted(data.bytes[call], "byte")} in ${copies}`),
    why.figures.map((figure) => fact(figure.name, figure.text)),
    noteList("Details", why.notes),
    why.accounts.length > 0 && accountTables(call, why.accounts),
    noteList(isInlined(call) ? "The head that is inlined" : "The head that was weighed", why.head),
    noteList(`Decided again, it is ${isInlined(call) ? "not " : ""}inlined if you`, why.remedies),
  ];
  ledgerPanel.replaceChildren(...contents.flat(Infinity).filter(Boolean));
  ledgerPanel.hidden = false;
  ledgerPanel.scrollTop = 0;
}

function hideLedger() {
  ledgerPanel.hidden = true;
}
