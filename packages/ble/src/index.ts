export * from './public.ts';
export { gatewayFilters } from './gateways/message.ts';
