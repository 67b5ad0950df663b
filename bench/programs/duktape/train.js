// Other work than the measured script's, as a real training run would be.

function Account(owner) {
  this.owner = owner;
  this.entries = [];
}

Account.prototype.balance = function () {
  return this.entries.reduce(function (total, entry) { return total + entry.amount; }, 0);
};

function ledger() {
  var accounts = {};
  times(300, function () { return word() + ":" + below(900); }).forEach(function (line) {
    var fields = /^(\w+):(\d+)$/.exec(line);
    var account = accounts[fields[1]] || (accounts[fields[1]] = new Account(fields[1]));
    account.entries.push({ amount: fields[2] / 4 });
  });
  var list = Object.keys(accounts).map(function (owner) { return accounts[owner]; });
  return JSON.parse(JSON.stringify(sorted(list, function (a, b) {
    return a.balance() < b.balance();
  })));
}

function editDistance(a, b) {
  var row = times(b.length + 1, function (j) { return j; });
  for (var i = 1; i <= a.length; i++) {
    var next = [i];
    for (var j = 1; j <= b.length; j++)
      next[j] = Math.min(row[j] + 1, next[j - 1] + 1, row[j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1));
    row = next;
  }
  return row[b.length];
}

function round(seed) {
  state = seed;
  var total = eval(times(80, function () { return below(50); }).join(" + "));
  var distance = editDistance(times(8, word).join(""), times(8, word).join(""));
  return JSON.stringify([ledger(), distance, total]);
}
