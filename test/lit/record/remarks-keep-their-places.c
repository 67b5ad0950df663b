// The record's source locations are dropped early, unless something reads them.
// RUN: rm -rf %t && %inlay cc -O2 -S -emit-llvm %s -o - --inlay-record=%t | FileCheck %s --check-prefix=QUIET --implicit-check-not=DILocation
// RUN: %inlay cc -O2 -c %s -o %t.o --inlay-record=%t -Rpass-analysis=prologepilog 2>&1 | FileCheck %s

// QUIET: define {{.*}} @user
// CHECK: remarks-keep-their-places.c:[[@LINE+1]]:{{.*}} stack bytes in function 'user'
int user(int x) { return x + 1; }
