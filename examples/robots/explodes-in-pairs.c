#include <stdio.h>
#include <string.h>

static char board[100][101];
static char moves[101];
static int arrivals[100][100];

static int sign(int value) { return (value > 0) - (value < 0); }

int main(void) {
  int rows, cols, row = 0, col = 0;
  scanf("%d %d", &rows, &cols);
  for (int r = 0; r < rows; r++) {
    scanf("%s", board[r]);
    char* player = strchr(board[r], 'I');
    if (player) row = r, col = player - board[r];
  }
  scanf("%s", moves);
  for (int turn = 0; moves[turn]; turn++) {
    row += 1 - (moves[turn] - '1') / 3;
    col += (moves[turn] - '1') % 3 - 1;
    memset(arrivals, 0, rows * sizeof arrivals[0]);
    for (int r = 0; r < rows; r++) {
      for (int c = 0; c < cols; c++) arrivals[r + sign(row - r)][c + sign(col - c)] += board[r][c] == 'R';
    }
    if (arrivals[row][col] > 0) {
      printf("kraj %d\n", turn + 1);
      return 0;
    }
    for (int r = 0; r < rows; r++) {
      for (int c = 0; c < cols; c++) board[r][c] = arrivals[r][c] % 2 ? 'R' : '.';
    }
  }
  board[row][col] = 'I';
  for (int r = 0; r < rows; r++) puts(board[r]);
  return 0;
}
