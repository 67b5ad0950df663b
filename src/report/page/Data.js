// The data that report/Page.cpp writes. A call, a function and a file are each
// a number, and `data` has one array for each of their fields.

function readElement(id) {
  const element = document.getElementById(id);
  return element && JSON.parse(element.textContent);
}

function remembered(compute) {
  const known = new Map();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key);
  };
}

const data = readElement("index");

/** Ledgers and sources follow this script in the page, and `use` may need them. */
function whenAllIsRead(use) {
  if (document.readyState !== "loading") use();
  else document.addEventListener("DOMContentLoaded", use);
}

// As in record/Record.h.
const DECISIONS = ["not inlined", "inlined", "partly inlined"];
const ROLE = { cost: 0, limit: 1, lines: 2, counters: 3 };

const isInlined = (call) => data.decision[call] !== 0;
/** False for the call from a head to its rest. */
const isWritten = (call) => !data.rest[call];
const isPartial = (call) => DECISIONS[data.decision[call]] === "partly inlined";
const nameOf = (fn) => data.texts[data.name[fn]];
/** Without its outer scopes, where there is little room. */
const tailOf = (fn, parts) => nameOf(fn).split("::").slice(-parts).join("::");
const signatureOf = (fn) => data.texts[data.signature[fn]];
const hasBody = (fn) => data.homeFile[fn] !== 0;
const sum = (numbers) => numbers.reduce((total, n) => total + n, 0);

/** The indices of `column` for which `holds` is true. */
function where(column, holds) {
  const found = [];
  for (let i = 0; i < column.length; i++) if (holds(i)) found.push(i);
  return found;
}

/** For the name of a column, the calls that have each of its values. */
const callsBy = remembered((column) => Map.groupBy(data[column].keys(), (i) => data[column][i]));
const callsWith = (column, value) => callsBy(column).get(value) ?? [];

/** Null if the report does not hold the file. */
const linesOf = remembered((file) => readElement(`source-${file}`)?.split("\n") ?? null);
const hasSource = (file) => data.hasSource[file] === 1;

const reasonElement = remembered((number) => readElement(`reasons-${number}`));

function inGroups(numbers, size) {
  return Array.from({ length: numbers.length / size }, (_, i) =>
    numbers.slice(i * size, (i + 1) * size),
  );
}

function reasonsOf(call) {
  const { texts, reasonsPerElement } = data;
  const number = data.reasons[call];
  const [basis, policy, accounts, ...lists] = reasonElement(
    Math.floor(number / reasonsPerElement),
  )[number % reasonsPerElement];
  const [figures, notes, remedies, head] = lists.map((list) =>
    inGroups(list, 4).map(([name, text, file, line]) => ({
      name: texts[name],
      text: texts[text],
      file,
      line,
    })),
  );
  const readAccount = ([name, role, ...entries]) => ({
    name: texts[name],
    role,
    entries: inGroups(entries, role === ROLE.lines ? 3 : 2).map(([key, amount, line]) =>
      line ? { file: key, line, amount } : { name: texts[key], amount },
    ),
  });
  return {
    basis: texts[basis],
    policy: texts[policy],
    accounts: accounts.map(readAccount),
    figures,
    notes,
    remedies,
    head,
  };
}
