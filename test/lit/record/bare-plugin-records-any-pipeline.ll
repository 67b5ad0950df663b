; RUN: rm -rf %t && %classic-opt -inlay-record=%t -passes=inliner-wrapper -disable-output %s
; RUN: %inlay explain %t | FileCheck %s
; RUN: rm -rf %t && mkdir %t && cd %t && env INLAY_OPTIONS=record=. %classic-opt -passes='default<O2>' -disable-output %s
; RUN: %inlay explain %t | FileCheck %s

; CHECK-DAG: user {{ *}}small {{ *}}inlined {{ *}}cost -30 < threshold 337
; CHECK-DAG: user {{ *}}collected {{ *}}not inlined {{ *}}LLVM cannot inline it: incompatible GC

define i32 @small(i32 %x) {
  %sum = add i32 %x, 1
  ret i32 %sum
}

define i32 @collected(i32 %x) gc "erlang" {
  %product = mul i32 %x, %x
  ret i32 %product
}

define i32 @user(i32 %x) gc "ocaml" {
  %a = call i32 @small(i32 %x)
  %b = call i32 @collected(i32 %a)
  ret i32 %b
}
