; RUN: %ir-decisions | FileCheck %s --implicit-check-not="callee removed"

; CHECK: 'exported' not inlined into 'user' because too costly
; CHECK: 'in_table' not inlined into 'user' because too costly
; CHECK: 'aliased' not inlined into 'user' because too costly
; CHECK: 'pinned' not inlined into 'user' because too costly
; CHECK: 'elsewhere' not inlined into 'user' because too costly
; CHECK: 'instantiated' not inlined into 'user' because too costly
; CHECK: 'free' inlined into 'user' {{.*}} callee removed

@table = global ptr @in_table
@alias = alias void (), ptr @aliased

define void @exported() {
  call void asm sideeffect ".rept 20; nop; .endr", ""()
  ret void
}
define internal void @in_table() {
  call void asm sideeffect ".rept 20; nop; .endr", ""()
  ret void
}
define internal void @aliased() {
  call void asm sideeffect ".rept 20; nop; .endr", ""()
  ret void
}
define internal void @pinned() {
  call void asm sideeffect ".rept 20; nop; .endr", ""()
  ret void
}
define available_externally void @elsewhere() {
  call void asm sideeffect ".rept 20; nop; .endr", ""()
  ret void
}
define weak_odr void @instantiated() {
  call void asm sideeffect ".rept 20; nop; .endr", ""()
  ret void
}
define internal void @free() {
  call void asm sideeffect ".rept 20; nop; .endr", ""()
  ret void
}

define void @user() minsize optsize {
  call void @exported()
  call void @in_table()
  call void @aliased()
  call void @pinned()
  call void @pinned() noinline
  call void @elsewhere()
  call void @instantiated()
  call void @free()
  ret void
}
