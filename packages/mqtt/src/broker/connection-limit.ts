import type { Server, Socket } from 'node:net';

/** When the server is full, the address with most connections gives up its oldest, so that it cannot lock the others out. */
export function limitConnections(server: Server, limit: number): void {
  const open = new Set<Socket>();
  const from = ({ remoteAddress }: Socket) => [...open].filter((other) => other.remoteAddress === remoteAddress);
  server.on('connection', (socket) => {
    if (open.size >= limit) {
      const oneEach = new Map([...open].map((other) => [other.remoteAddress, other]));
      const [most = []] = [...oneEach.values()].map(from).sort((a, b) => b.length - a.length);
      const [dropped = socket] = most.length > from(socket).length + 1 ? most : [];
      open.delete(dropped);
      dropped.destroy();
      if (dropped === socket) return;
    }
    open.add(socket);
    socket.once('close', () => open.delete(socket));
  });
}
