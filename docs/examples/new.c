void put(int);

static void frame(int n) {
  put(0), put(n), put(n + 1), put(n + 2), put(n + 3), put(n + 4), put(n + 5),
      put(n + 6);
  put(1), put(n), put(n - 1), put(n - 2), put(n - 3), put(n - 4), put(n - 5),
      put(n - 6);
}

void start(int n) { frame(n); }
void stop(int n) { frame(-n); }
