// The iterations that are left to all the loops of a hook. Its caller fills this, and below 0 ignores what it returns.
int iterationsLeft = 0;

bool mayIterate() {
  return --iterationsLeft >= 0;
}
