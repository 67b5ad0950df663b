// Ridge regression: dense matrices whose size is known only at run time.

#include "problems.h"

#include <Eigen/Cholesky>

void fitModel(Random &Rng, Checksum &Sum) {
  for (int Model = 0; Model < 8; ++Model) {
    Eigen::Index Features = 8 + randomBelow(&Rng, 32);
    Eigen::MatrixXd Samples(3 * Features, Features);
    Eigen::VectorXd Targets(Samples.rows());
    randomize(Samples, Rng);
    randomize(Targets, Rng);
    Samples.rowwise() -= Samples.colwise().mean().eval();

    Eigen::MatrixXd Normal = Samples.transpose() * Samples;
    Normal.diagonal().array() += 0.5;
    Eigen::VectorXd Weights =
        Normal.ldlt().solve(Samples.transpose() * Targets);
    addRounded(Sum, Weights);
    addRounded(Sum, (Samples * Weights - Targets).cwiseAbs().head(4));
  }
}
