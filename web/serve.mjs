// Serves a folder on the loopback address, as any static host would: serve.mjs FOLDER [PORT].
import { createReadStream, existsSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".txt": "text/plain; charset=utf-8",
};

/** @param {string} folder @returns {import("node:http").RequestListener} */
export const filesOf = (folder) => (request, response) => {
  const path = normalize(new URL(request.url ?? "/", "http://localhost").pathname);
  const file = join(folder, path.endsWith("/") ? `${path}index.html` : path);
  if (!existsSync(file) || !statSync(file).isFile()) return void response.writeHead(404).end();
  createReadStream(file).pipe(
    response.writeHead(200, { "Content-Type": TYPES[extname(file)] ?? "application/octet-stream" }),
  );
};

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const port = Number(process.argv[3] ?? 8000);
  createServer(filesOf(process.argv[2])).listen(port, "127.0.0.1", () =>
    console.log(`The page is at http://127.0.0.1:${port}/ until you press Ctrl-C.`),
  );
}
