int square(int x);

int sumOfSquares(int from, int to) {
  int sum = 0;
  for (int i = from; i <= to; ++i)
    sum += square(i);
  return sum;
}
