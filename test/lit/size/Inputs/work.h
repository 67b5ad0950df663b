// Code and calls in amounts that leave no doubt about a decision.

extern volatile unsigned port;

#define TIMES4(code) code code code code
#define TIMES16(code) TIMES4(TIMES4(code))

// Three instructions or so, which nothing can simplify.
#define WORK(x) port = port * 33 + (x);

#define USERS4(define, n) define(n##1) define(n##2) define(n##3) define(n##4)
#define USERS16(define) USERS4(define, 1) USERS4(define, 2) USERS4(define, 3) USERS4(define, 4)
