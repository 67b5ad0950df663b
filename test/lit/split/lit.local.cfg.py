# ruff: noqa: F821

config.recursiveExpansionLimit = 3

# First, because they expand to names that the suite defines.
config.substitutions[:0] = [
    # Splits wherever it is legal. The remarks go to standard output, and the program must print
    # what it does without optimisation. A test defines %{cc} and may add flags to it.
    (
        "%agrees",
        "%{cc} -O0 %s -o %t.plain && %t.plain > %t.expected"
        " && %{cc} -O2 %forced %s -o %t %remarks | cat > %t.remarks"
        " && %t | diff %t.expected - && FileCheck %s < %t.remarks",
    ),
    ("%forced", "--inlay-partial=force -fverify-intermediate-code"),
]
