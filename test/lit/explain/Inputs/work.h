void sink(int);

// Each call costs 35 points.
#define CALLS_2 sink(1), sink(2)
#define CALLS_4 CALLS_2, CALLS_2
#define CALLS_8 CALLS_4, CALLS_4
#define CALLS_16 CALLS_8, CALLS_8
