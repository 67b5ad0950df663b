// The views of the whole program.

function totals(calls, inlined, refused) {
  const code = sum(data.codeBytes);
  const copied = sum(data.inlinedBytes);
  const figures = [
    [calls, "calls"],
    [inlined, "inlined"],
    [refused, "refused"],
    [calls - inlined - refused, "indirect or external"],
  ];
  if (isMeasured)
    figures.push([code, "bytes of code"], [copied, `inlined bytes, ${Math.round((100 * copied) / code)}%`]);
  const boxes = figures.map(([n, label]) => el("div", {}, el("b", {}, grouped(n)), label));
  return el("div", { className: "totals" }, boxes);
}

function overview() {
  const calls = where(data.caller, isWritten);
  const inlined = calls.filter(isInlined);
  // A callee that some file defines is a refusal too: LTO might take it.
  const refused = calls.filter((call) => !isInlined(call) && hasBody(data.callee[call]));
  const isSystem = (call) => data.system[call];
  return [
    data.warnings.map((text) => el("p", { className: "warning" }, `Warning: ${text}`)),
    totals(calls.length, inlined.length, refused.length),
    isMeasured &&
      section(
        "Inlined bytes by callee",
        "Measured in the machine code. Each byte counts for the innermost function that it came from.",
        treemap(),
      ),
    section(
      "Costliest inlines",
      isMeasured
        ? "The measured bytes of all copies of a call, with what was inlined into them."
        : "By estimated cost, since no bytes were measured.",
      callTable("inlines", inlined, sizeColumns(), isSystem),
    ),
    section(
      "Hottest refusals",
      hasProfile
        ? "By the profile's counts."
        : "Guessed, without a profile: how often a call runs for each entry of its caller.",
      callTable("refusals", refused, heatColumns(), isSystem),
    ),
  ];
}

function functionList() {
  return section(
    "Functions",
    "The measured bytes of each function where it stands alone, and of its inlined copies.",
    table({
      id: "function-list",
      rows: where(data.name, hasBody),
      columns: [
        functionColumn("Function", (fn) => fn),
        placeColumn("Defined", data.homeFile, data.homeLine),
        numberColumn("Bytes", data.codeBytes, isMeasured),
        numberColumn("Copies", data.inlinedCopies),
        numberColumn("In copies", data.inlinedBytes),
      ],
      matches: (fn, word) => word.fn(fn) || word.file(data.homeFile[fn]),
    }),
  );
}

function fileList() {
  const calls = data.files.map((_, file) => callsWith("file", file).filter(isWritten));
  const link = (file) => el("a", { href: `#source/${file}/0` }, data.files[file]);
  return section(
    "Files",
    "Your own files, with each decision beside its line.",
    table({
      id: "file-list",
      rows: where(data.files, hasSource),
      columns: [
        { title: "File", key: (file) => data.files[file], cell: link },
        numberColumn("Calls", calls.map((list) => list.length), true),
        numberColumn("Inlined", calls.map((list) => list.filter(isInlined).length)),
      ],
      matches: (file, word) => word.file(file),
    }),
  );
}
