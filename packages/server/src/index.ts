export { lanAddresses } from './lan.ts';
export { startServer, type Server, type ServerOptions } from './server.ts';
