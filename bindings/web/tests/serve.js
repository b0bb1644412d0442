// Serves this package on the loopback address. Run by itself, it prints the example's address.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";

const types = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };

export async function serve() {
  const server = createServer(async (request, response) => {
    try {
      const { pathname } = new URL(request.url, "http://localhost");
      const body = await readFile(new URL(`..${pathname}`, import.meta.url));
      response
        .writeHead(200, { "content-type": types[extname(pathname)] ?? "text/plain" })
        .end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return { server, url: `http://127.0.0.1:${server.address().port}/example/index.html` };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.log((await serve()).url);
