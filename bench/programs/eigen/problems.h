#ifndef INLAY_BENCH_PROBLEMS_H
#define INLAY_BENCH_PROBLEMS_H

#include "bench.h"

#include <Eigen/Core>
#include <cmath>

void trackTarget(Random &Rng, Checksum &Sum);
void fitModel(Random &Rng, Checksum &Sum);
void diffuseHeat(Random &Rng, Checksum &Sum);

template <typename Matrix> void randomize(Matrix &Values, Random &Rng) {
  for (double &Value : Values.reshaped())
    Value = randomUnit(&Rng);
}

/// Rounds to three decimals first, since vector width and fused multiply-adds
/// change the last bits.
inline void addRounded(Checksum &Sum, const Eigen::VectorXd &Values) {
  for (double Value : Values)
    addNumber(&Sum, std::llround(Value * 1000));
}

#endif
