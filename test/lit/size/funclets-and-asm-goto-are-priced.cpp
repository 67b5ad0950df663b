// RUN: %decisions --target=x86_64-windows-msvc -fexceptions -fverify-intermediate-code | FileCheck %s
// RUN: %decisions --target=wasm32-unknown-unknown -fwasm-exceptions -fverify-intermediate-code -DNO_ASM | FileCheck %s
// CHECK-DAG: 'catches' {{.*}}inlined into 'user' {{.*}} in bytes
// CHECK-DAG: 'jumps' {{.*}}inlined into 'user' {{.*}} in bytes

struct Guard {
  ~Guard();
};

extern "C" {
void risky();

int catches() {
  try {
    Guard G;
    risky();
  } catch (int Code) {
    return Code;
  }
  return 0;
}

int jumps() {
#ifndef NO_ASM
  asm goto("jc %l0" :: ::taken);
  return 0;
taken:
#endif
  return 1;
}

int user() {
  Guard G;
  return catches() + jumps();
}
}
