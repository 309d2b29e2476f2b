const solution = (n, m, x, y, queries) => {
  const ends = [
    [y, y],
    [x, x],
  ];
  for (const [command, distance] of queries.reverse()) {
    const side = command >= 2 ? n : m;
    let [low, high] = ends[command >> 1];
    if (command % 2 === 0) {
      [low, high] = [low > 0 ? low + distance : 0, high + distance];
    } else {
      [low, high] = [low - distance, high < side - 1 ? high - distance : high];
    }
    if (low >= side || high < 0) return 0;
    ends[command >> 1] = [Math.max(low, 0), Math.min(high, side - 1)];
  }
  const [width, height] = ends.map(([low, high]) => high - low + 1);
  return BigInt(width) * BigInt(height);
};

console.log(solution(2, 2, 0, 0, [[2, 1]]));
