; DEFINE: %{passes} = %inlay-opt -debug-pass-manager -disable-output %s 2>&1
; DEFINE: %{rounds} = grep -c 'Running pass: InlinerPass on (user)'

; RUN: %{passes} -passes='default<Oz>' -inlay-policy=classic | %{rounds} > %t.classic
; RUN: %opt -debug-pass-manager -disable-output %s -passes='default<Oz>' 2>&1 | %{rounds} | diff %t.classic -
; RUN: %{passes} -passes='default<Oz>' | %{rounds} | not diff %t.classic -

; RUN: %{passes} -passes='lto<O2>' -inlay-policy=classic | %{rounds} > %t.classic
; RUN: %opt -debug-pass-manager -disable-output %s -passes='lto<O2>' 2>&1 | %{rounds} | diff %t.classic -
; RUN: %{passes} -passes='lto<O2>' | %{rounds} | not diff %t.classic -

define void @user() minsize optsize {
  ret void
}
