// A plain file server, as a static host would be: one folder, under a sub-path.
import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/** @param {string} folder @param {string} base */
export async function serveFiles(folder, base) {
  const sendFile = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (request.url?.startsWith(`${base}/`)) {
      request.url = request.url.slice(base.length);
      sendFile(request, response);
    } else {
      response.writeHead(404).end();
    }
  });
  server.listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    root: `http://127.0.0.1:${port}${base}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
