// DEFINE: %{fail} = not %clang -O2 -fpass-plugin=%plugin -fplugin=%plugin -c %s -o %t.o
// DEFINE: %{check} = FileCheck %s --implicit-check-not=error:

// RUN: %{fail} -mllvm -inlay-policy=fastest 2>&1 | %{check} --check-prefix=FLAG
// FLAG: error: inlay: invalid value 'fastest' for '-inlay-policy'; expected auto

// RUN: env INLAY_OPTIONS=policy %{fail} 2>&1 | %{check} --check-prefix=VARIABLE
// VARIABLE: error: inlay: INLAY_OPTIONS: 'policy' needs a value after '='

int one(void) { return 1; }
