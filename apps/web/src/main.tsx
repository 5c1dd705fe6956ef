import { start } from './app.tsx';
import { servedLine } from './served/line.tsx';
import { keepConnected } from './served/socket.ts';

start(servedLine);
keepConnected();
