"""The report's page, in headless Chromium. INLAY names the command."""

import os
import re
import tempfile
import unittest
from pathlib import Path

from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

from inlay_bench import process
from inlay_bench.explaining.browser import chromium

_MARKUP = "</script><img src=x onerror=\"document.title='run'\"><!-- <script>"
_SOURCE = f"""\
volatile int port;
void sink(int);
struct Key {{
  int id;
  bool operator<(const Key &other) const {{ port = id; return id < other.id; }} // {_MARKUP}
}};
static void leaf(int x) {{ port = x; port = x * 3; }}
static void middle(int x) {{ leaf(x); port = 7; leaf(x + 1); }}
void bulky(int x) {{ {"sink(x); " * 20}}}
__attribute__((noinline)) void apart() {{ port = 1; }}
bool user(Key a, Key b) {{
  middle(a.id);
  for (int i = 0; i < b.id; ++i)
    bulky(i);
  apart();
  return a < b;
}}
"""
_MAIN = """\
struct Key { int id; };
bool user(Key, Key);
__attribute__((weak)) void sink(int) {}
int main(int n, char **) { return user({n}, {n}); }
"""
_SPLIT = f"""\
void sink(int);
int calls;
int next(int x) {{
  if (__builtin_expect(++calls % 7 == 0, 0)) {{
    {"sink(x); sink(calls); " * 20}
  }}
  return calls += x;
}}
void user(volatile int *port) {{
  while (*port)
    next(*port);
}}
"""
_FLAGS = ["-O2", "--inlay-policy=classic"]


def _number(text: str) -> int:
    return int(text.replace(",", ""))


class PageTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory(suffix=" <b>")))
        (cls.folder / "<i>&.cpp").write_text(_SOURCE)
        (cls.folder / "main.cpp").write_text(_MAIN)
        cls.inlay("report", "<i>&.cpp", "-o", "page.html", "--", *_FLAGS)
        cls.browser = cls.enterClassContext(chromium())

    @classmethod
    def inlay(cls, *arguments: str) -> None:
        process.run([os.environ["INLAY"], *arguments], "inlay", folder=cls.folder)

    def setUp(self) -> None:
        self.open("page.html")

    def tearDown(self) -> None:
        self.assertEqual(self.browser.get_log("browser"), [])
        self.assertEqual(self.browser.title, "Inlay report")

    def open(self, name: str) -> None:
        self.browser.get("about:blank")
        self.browser.get((self.folder / name).as_uri())

    def find(self, selector: str) -> WebElement:
        return WebDriverWait(self.browser, 20).until(
            lambda browser: browser.find_element(By.CSS_SELECTOR, selector)
        )

    def texts(self, selector: str) -> list[str]:
        return [found.text for found in self.browser.find_elements(By.CSS_SELECTOR, selector)]

    def column(self, table: str, number: int) -> list[str]:
        return self.texts(f"#{table} td:nth-child({number})")

    def total(self, label: str) -> int:
        (box,) = (text for text in self.texts(".totals div") if re.search(f"\n{label}$", text))
        return _number(box.split()[0])

    def tiles(self) -> dict[str, int]:
        titles = (
            t.get_attribute("title") for t in self.browser.find_elements(By.CSS_SELECTOR, ".tile")
        )
        return {title.split("\n")[0]: _number(title.split("\n")[1].split()[0]) for title in titles}

    def symbol_bytes(self, name: str, symbols: str) -> int:
        listing = process.run(["nm", "-SC", "--defined-only", self.folder / name], "nm").output
        return sum(int(size, 16) for size in re.findall(rf" (\w+) [TtW] (?:{symbols})", listing))

    def test_totals_agree_with_the_symbol_table_and_the_treemap(self) -> None:
        self.inlay("c++", *_FLAGS, "-c", "<i>&.cpp", "-o", "plain.o")
        self.assertEqual(self.total("bytes of code"), self.symbol_bytes("plain.o", "."))
        self.assertEqual((self.total("inlined"), self.total("refused")), (4, 2))
        tiles = self.tiles()
        self.assertEqual(
            tiles.keys(), {"leaf(int)", "middle(int)", "Key::operator<(Key const&) const"}
        )
        self.assertEqual(sum(tiles.values()), self.total(r"inlined bytes, \d+%"))

    def test_a_call_costs_its_callee_and_all_that_it_took_in(self) -> None:
        tiles = self.tiles()
        self.assertEqual(self.column("inlines", 1)[0], "middle")
        self.assertEqual(
            _number(self.column("inlines", 6)[0]), tiles["middle(int)"] + tiles["leaf(int)"]
        )

    def test_tables_sort_and_search(self) -> None:
        self.assertEqual(self.column("refusals", 1), ["bulky", "apart"])
        self.find("#refusals th button").click()
        self.assertEqual(self.column("refusals", 1), ["apart", "bulky"])
        self.find("#refusals th button").click()
        self.assertEqual(self.column("refusals", 1), ["bulky", "apart"])
        self.find("#inlines input[type=search]").send_keys("OPERATOR< user")
        self.assertEqual(self.column("inlines", 1), ["Key::operator<"])

    def test_a_function_shows_its_tree_and_where_it_went(self) -> None:
        self.browser.find_element(By.LINK_TEXT, "user").click()
        self.find(".tree summary").send_keys(Keys.ENTER)
        self.find(".tree ul li")
        self.assertEqual(
            self.texts(".tree code"), ["middle", "leaf", "leaf", "bulky", "apart", "Key::operator<"]
        )
        self.find(".tree ul a").click()
        self.find("#inlined-at")
        self.assertEqual(self.column("inlined-at", 2), ["middle", "middle"])

    def test_the_ledger_is_a_click_away_from_the_source(self) -> None:
        self.find("#refusals td:nth-child(3) a").click()
        self.assertEqual(self.find(".chosen code").text.strip(), "bulky(i);")
        self.find(".chosen button").click()
        self.assertEqual(self.find("#ledger h2").text, "bulky is not inlined into user")
        totals = {
            name: amount
            for amount, _, name in (row.partition(" ") for row in self.texts("#ledger .total"))
        }
        self.assertEqual(
            _number(totals["initial cost"]) + _number(totals["body"]),
            _number(totals["cost, in points"]),
        )
        self.assertIn("[[clang::always_inline]]", self.find("#ledger").text)
        self.find("body").send_keys(Keys.ESCAPE)
        self.assertFalse(self.find("#ledger").is_displayed())

    def test_names_and_source_stay_text(self) -> None:
        self.browser.find_element(By.LINK_TEXT, "Files").click()
        self.find("#file-list td a").click()
        self.assertEqual(self.find("h1").text, "<i>&.cpp")
        self.assertEqual(self.texts(".source code")[4].strip(), _SOURCE.splitlines()[4].strip())
        self.assertEqual(self.texts("img, i, b"), [])

    def test_a_program_linked_with_lto_is_measured_from_its_records(self) -> None:
        flags = [*_FLAGS, "-g", "-flto=thin", "--inlay-record=records"]
        self.inlay("c++", *flags, "<i>&.cpp", "main.cpp", "-o", "program")
        self.inlay("report", "records", "-o", "linked.html")
        self.open("linked.html")
        self.assertEqual(
            self.total("bytes of code"), self.symbol_bytes("program", "main|user|bulky|apart|sink")
        )
        self.assertIn("leaf(int)", self.tiles())

    def test_a_split_function_keeps_its_name_and_all_its_bytes(self) -> None:
        (self.folder / "split.c").write_text(_SPLIT)
        self.inlay("cc", "-O2", "-g", "-c", "split.c", "--inlay-record=split")
        self.inlay("report", "split", "-o", "split.html")
        self.open("split.html")
        self.assertGreater(self.symbol_bytes("split.o", r"next\.rest"), 0)
        self.assertEqual(self.total("bytes of code"), self.symbol_bytes("split.o", "."))
        self.assertEqual((self.total("inlined"), self.total("refused")), (1, 0))
        self.assertEqual(self.tiles().keys(), {"next"})
        self.browser.find_element(By.LINK_TEXT, "user").click()
        self.find(".tree summary").send_keys(Keys.ENTER)
        self.assertRegex(self.find(".tree ul").text, r"^the rest of next not inlined [^\n]*$")
        self.find(".tree button").click()
        self.assertEqual(self.find("#ledger h2").text, "next is partly inlined into user")
        head = self.find("#ledger").text.partition("The head that is inlined")[2]
        self.assertIn("return calls += x;", head)
        self.assertNotIn("sink", head)

    def test_without_debug_information_the_page_says_so_and_shows_estimates(self) -> None:
        self.inlay("c++", *_FLAGS, "-c", "<i>&.cpp", "-o", "bare.o", "--inlay-record=bare")
        self.inlay("report", "bare", "-o", "bare.html")
        self.open("bare.html")
        self.assertIn("no debug information", self.find(".warning").text)
        self.assertEqual(self.texts("#inlines th")[-1], "Cost")
        self.assertEqual(len(self.column("inlines", 1)), 4)
