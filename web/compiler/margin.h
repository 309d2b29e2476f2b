// Starts the solution's file and runtime.c, which follows it, so that zeros surround its globals.
// Accepted solutions read board[-1][x], and on a judge they usually find zeros there. Without this
// they would find the library's own data.
__attribute__((used)) static char gridstep_margin[1 << 16] = {0};
