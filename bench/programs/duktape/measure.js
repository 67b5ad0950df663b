// Objects, closures, regular expressions, JSON, typed arrays and the compiler.

function Tree(key) {
  this.key = key;
  this.left = this.right = null;
}

Tree.prototype.insert = function (key) {
  var side = key < this.key ? "left" : "right";
  if (this[side]) this[side].insert(key);
  else this[side] = new Tree(key);
};

Tree.prototype.height = function () {
  return 1 + Math.max(this.left ? this.left.height() : 0, this.right ? this.right.height() : 0);
};

function searchTree() {
  var root = new Tree(5000);
  for (var i = 0; i < 300; i++) root.insert(below(10000));
  return root.height();
}

function wordCounts() {
  var text = times(300, function () { return word() + below(8); }).join(" ");
  var counts = {};
  text.replace(/([a-z]+)(\d)/g, function (match, stem, digit) {
    var key = stem.toUpperCase() + (digit & 3);
    counts[key] = (counts[key] || 0) + 1;
  });
  return sorted(Object.keys(counts), function (a, b) { return counts[a] > counts[b]; });
}

function orders() {
  var text = JSON.stringify(times(60, function (id) {
    return { id: id, item: word(), price: below(4000) / 8, tags: times(below(4), word) };
  }));
  return JSON.parse(text)
    .filter(function (order) { return order.tags.length > 0; })
    .reduce(function (total, order) { return total + order.price; }, 0);
}

function primes() {
  var composite = new Uint8Array(1500 + below(500)), count = 0;
  for (var n = 2; n < composite.length; n++) {
    if (composite[n]) continue;
    count++;
    for (var multiple = n * n; multiple < composite.length; multiple += n) composite[multiple] = 1;
  }
  return count;
}

function formula(depth) {
  if (depth === 0) return below(2) ? "x" : String(below(100));
  return "(" + formula(depth - 1) + " " + "+-^&|"[below(5)] + " " + formula(depth - 1) + ")";
}

function compileFormulas() {
  return times(10, function (x) {
    try {
      return new Function("x", "return " + formula(5) + (below(5) ? ";" : "("))(x);
    } catch (error) {
      return error.name;
    }
  });
}

function round(seed) {
  state = seed;
  return JSON.stringify([searchTree(), wordCounts(), orders(), primes(), compileFormulas()]);
}
