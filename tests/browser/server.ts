import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

export interface Site {
  address: string;
  /** Stops answering. The list that it gives then gathers the paths that are asked for. */
  hang(): string[];
  close(): void;
}

/** Serves a folder on loopback, under a sub-path and nowhere else. */
export async function serve(folder: string, headers: Record<string, string> = {}): Promise<Site> {
  const prefix = "/some/where/";
  const files = sirv(folder, { dev: true });
  let unanswered: string[] | undefined;
  const server = createServer((request, response) => {
    if (unanswered) {
      unanswered.push(request.url ?? "");
    } else if (request.url?.startsWith(prefix)) {
      response.setHeaders(new Map(Object.entries(headers)));
      request.url = request.url.slice(prefix.length - 1);
      files(request, response);
    } else {
      response.writeHead(404).end();
    }
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}${prefix}`,
    hang: () => (unanswered = []),
    close: () => server.close().closeAllConnections(),
  };
}
