const lines = [];
require("readline")
  .createInterface({ input: process.stdin })
  .on("line", (line) => lines.push(line))
  .on("close", () => {
    const moves = lines.pop();
    const cols = lines[1].length;
    const cells = [...lines.slice(1).join("")];
    let player = cells.indexOf("I");
    let robots = [...cells.keys()].filter((cell) => cells[cell] === "R");
    [...moves].forEach((key, turn) => {
      player += (1 - Math.floor((key - 1) / 3)) * cols + ((key - 1) % 3) - 1;
      const count = new Map();
      for (const robot of robots) {
        const down = Math.sign(Math.floor(player / cols) - Math.floor(robot / cols));
        const next = robot + down * cols + Math.sign((player % cols) - (robot % cols));
        count.set(next, (count.get(next) ?? 0) + 1);
      }
      if (count.has(player)) {
        console.log(`kraj ${turn + 1}`);
        process.exit();
      }
      robots = [...count.keys()].filter((cell) => count.get(cell) === 1);
    });
    cells.fill(".")[player] = "I";
    for (const robot of robots) cells[robot] = "R";
    while (cells.length > 0) console.log(cells.splice(0, cols).join(""));
  });
