.globl answer
answer: .long 42
