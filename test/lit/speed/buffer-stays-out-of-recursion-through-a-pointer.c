// RUN: %decisions -O2 | FileCheck %s
// CHECK-DAG: 'describe' not inlined into 'visit' {{.*}} stack added to a recursive caller
// CHECK-DAG: 'summarize' inlined into 'top'

void fill(char *);
void forEachChild(void *node, void (*visit)(void *));

static void describe(void) {
  char line[4096];
  fill(line);
}

static void summarize(void) {
  char line[4096];
  fill(line + 1);
}

static void visitChild(void *node);

__attribute__((noinline)) static void visit(void *node) {
  describe();
  forEachChild(node, visitChild);
}

static void visitChild(void *node) { visit(node); }

void top(void *root) {
  visit(root);
  summarize();
}
