// Shared by the measured script and the training script.

var state = 1;
var WORDS = "north south east west river stone cloud field lamp door glass wheel".split(" ");

function below(limit) {
  state = (state * 48271) % 2147483647;
  return state % limit;
}

function word() {
  return WORDS[below(WORDS.length)];
}

function times(count, make) {
  var items = [];
  for (var i = 0; i < count; i++) items.push(make(i));
  return items;
}

// Array.prototype.sort picks its pivots with a generator that is seeded from the clock.
function sorted(items, before) {
  if (items.length < 2) return items;
  var middle = items.length >> 1;
  var left = sorted(items.slice(0, middle), before);
  var right = sorted(items.slice(middle), before);
  var merged = [], i = 0, j = 0;
  while (i < left.length && j < right.length)
    merged.push(before(right[j], left[i]) ? right[j++] : left[i++]);
  return merged.concat(left.slice(i), right.slice(j));
}
