// One implicit step of the heat equation on a grid: a sparse system.

#include "problems.h"

#include <Eigen/IterativeLinearSolvers>
#include <vector>

using Sparse = Eigen::SparseMatrix<double>;

static Sparse gridOperator(int Side) {
  int Cells = Side * Side;
  std::vector<Eigen::Triplet<double>> Entries;
  for (int Cell = 0; Cell < Cells; ++Cell) {
    Entries.emplace_back(Cell, Cell, 5);
    if (Cell % Side > 0)
      Entries.emplace_back(Cell, Cell - 1, -1);
    if (Cell >= Side)
      Entries.emplace_back(Cell, Cell - Side, -1);
  }
  Sparse Lower(Cells, Cells);
  Lower.setFromTriplets(Entries.begin(), Entries.end());
  return Lower;
}

void diffuseHeat(Random &Rng, Checksum &Sum) {
  Sparse Operator = gridOperator(20 + randomBelow(&Rng, 8));
  Eigen::VectorXd Heat(Operator.rows());
  randomize(Heat, Rng);
  Eigen::ConjugateGradient<Sparse> Solver(Operator);
  Solver.setTolerance(1e-12);
  Eigen::VectorXd Diffused = Solver.solve(Heat);
  require(Solver.info() == Eigen::Success, "the solver did not converge");
  addRounded(Sum, Diffused.head(32));
}
