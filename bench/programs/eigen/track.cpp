// A Kalman filter follows a turning target: small matrices of fixed size.

#include "problems.h"

#include <Eigen/Geometry>

using State = Eigen::Matrix<double, 6, 1>;
using Covariance = Eigen::Matrix<double, 6, 6>;

void trackTarget(Random &Rng, Checksum &Sum) {
  Covariance Step = Covariance::Identity();
  Step.topRightCorner<3, 3>().diagonal().setConstant(0.1);
  const Eigen::Matrix<double, 3, 6> Sensor =
      Eigen::Matrix<double, 3, 6>::Identity();

  State Estimate = State::Zero();
  Covariance Doubt = Covariance::Identity();
  Eigen::Vector3d Position = Eigen::Vector3d::Zero(), Noise;
  Eigen::Quaterniond Heading = Eigen::Quaterniond::Identity();
  for (int Tick = 0; Tick < 600; ++Tick) {
    randomize(Noise, Rng);
    Heading *= Eigen::Quaterniond(20, Noise.x(), Noise.y(), Noise.z());
    Heading.normalize();
    Position += Heading * Eigen::Vector3d(0.1, 0, 0);

    Estimate = Step * Estimate;
    Doubt = Step * Doubt * Step.transpose() + 0.01 * Covariance::Identity();
    Eigen::Matrix3d Spread =
        Sensor * Doubt * Sensor.transpose() + Eigen::Matrix3d::Identity();
    Eigen::Matrix<double, 6, 3> Gain =
        Doubt * Sensor.transpose() * Spread.inverse();
    Estimate += Gain * (Position + Noise - Sensor * Estimate);
    Doubt -= Gain * Sensor * Doubt;
  }
  addRounded(Sum, Estimate);
}
