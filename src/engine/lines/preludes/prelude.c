// Goes before a copy of a C or C++ solution. weave.hpp says what each function is for. It includes
// nothing and declares only its own names, since any other may be the solution's.
long gridstep_read_at(int, void*, unsigned long, long long) __asm__("pread");
int gridstep_scan(const char*, const char*, ...) __asm__("sscanf");
int gridstep_tell(int, const char*, ...) __asm__("dprintf");
void gridstep_exit(int) __asm__("_exit");

static int gridstep_fuel, gridstep_used, gridstep_edit, gridstep_site, gridstep_other_site;
static int gridstep_passes[200000];  // One more than the passes, once a statement has been reached.

// After the warm runner's fork, and before the solution's own constructors.
__attribute__((constructor(103))) static void gridstep_start(void) {
  char setting[100] = "";
  gridstep_read_at(5, setting, sizeof setting - 1, 0);
  gridstep_scan(setting, "%d %d %d %d", &gridstep_fuel, &gridstep_edit, &gridstep_site,
                &gridstep_other_site);
}

static int gridstep_switched(int site) {
  return site == gridstep_site || site == gridstep_other_site;
}

static void gridstep_burn(void) {
  if (++gridstep_used >= gridstep_fuel) gridstep_exit(1);
}

static void gridstep_reach(int statement) {
  if (gridstep_passes[statement] == 0) gridstep_tell(2, "\1r%d 0\n", statement);
  gridstep_passes[statement] = 1;
}

static void gridstep_count(int statement) {
  const int runs = ++gridstep_passes[statement];
  if ((runs & (runs - 1)) == 0 || runs == 3) gridstep_tell(2, "\1c%d %d\n", statement, runs);
}

static void gridstep_again(int statement) {
  const int passes = gridstep_passes[statement]++;
  gridstep_burn();
  if ((gridstep_used & (gridstep_used - 1)) == 0) gridstep_tell(2, "\1f0 %d\n", gridstep_used);
  if (passes >= 256 && (passes & (passes - 1)) == 0)
    gridstep_tell(2, "\1p%d %d\n", statement, passes);
}
