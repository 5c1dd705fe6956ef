export { cameraSettings, type CameraDesk, type CameraSetUp } from './camera-routes.ts';
export { giveWayIn } from './give-way.ts';
export { startServer, type Server, type ServerOptions } from './server.ts';
