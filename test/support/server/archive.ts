import type { Reply } from './client.ts';
import type { Server } from './server.ts';

export function uploadHeaders({ hostToken }: Server) {
  return { authorization: `Bearer ${hostToken}`, 'content-type': 'application/octet-stream' };
}

export async function exportGame({ url, hostToken }: Server, gameId: string) {
  const response = await fetch(`${url}/api/games/${gameId}/save`, {
    headers: { authorization: `Bearer ${hostToken}` },
  });
  if (!response.ok) throw new Error(await response.text());
  return Buffer.from(await response.arrayBuffer());
}

export async function importGame(server: Server, body: Uint8Array) {
  const response = await fetch(`${server.url}/api/games/import`, {
    method: 'POST',
    headers: uploadHeaders(server),
    body,
  });
  return { status: response.status, headers: response.headers, body: await response.json() } as Reply<{
    gameId: string;
  }>;
}
