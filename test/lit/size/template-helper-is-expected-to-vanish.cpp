// RUN: %decisions | FileCheck %s
// CHECK: '{{.*}}rehash{{.*}}' inlined into '{{.*}}insert{{.*}}' {{.*}} callee removed

// Any file that needs `rehash` reaches it through the same `insert`.

#include "Inputs/work.h"

template <typename Key, typename Value>
struct Table {
  void rehash(unsigned X) { TIMES4(WORK(X)) }
  __attribute__((noinline)) void insert(unsigned X) {
    rehash(X);
    port = 0;
  }
};
struct CustomerAccountNumber;
struct OutstandingInvoiceList;

void user(Table<CustomerAccountNumber, OutstandingInvoiceList> &T) { T.insert(port); }
