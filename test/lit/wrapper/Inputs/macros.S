#define NAME preprocessed
.globl NAME
NAME: .long 42
