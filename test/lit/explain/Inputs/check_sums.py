"""Reads the JSON of `inlay explain`, checks that each ledger sums up, and counts the bases."""

import json
import sys
from collections import Counter


def total(entries: list[dict[str, int | str]], account: str = "") -> int:
    return sum(int(e["amount"]) for e in entries if account in ("", e["account"]))


def main() -> None:
    document = json.load(sys.stdin)
    assert document["version"] == 1
    for site in document["sites"]:
        assert {"caller", "callee", "file", "line", "decision", "basis"} <= site.keys(), site
        if "ledger" not in site:
            continue
        assert total(site["ledger"]) == site["cost"], site
        assert total(site["ledger"], "initial cost") == site["initial_cost"], site
        assert total(site["threshold_ledger"]) == site["threshold"], site
        assert not site["lines"] or total(site["lines"]) == total(site["ledger"], "body"), site
        assert all(e["name"] != "forced for testing" for e in site["threshold_ledger"]), site
        if site["basis"] in ("threshold", "bytes"):
            assert (site["cost"] < site["threshold"]) == (site["decision"] != "not inlined"), site
    for basis, count in sorted(Counter(site["basis"] for site in document["sites"]).items()):
        print(f"{basis}: {count}")


main()
