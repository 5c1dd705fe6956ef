packages:
  - packages/*
  - apps/*
  - .ci

# Packages and their tests' helpers depend on each other, and nothing is built in their order.
ignoreWorkspaceCycles: true

# npm cannot read this, so the root's package.json repeats what it needs, and a test keeps the two alike.
catalog:
  '@exodus/bytes': 1.16.0
  '@fastify/static': 9.3.0
  '@fontsource-variable/fredoka': 5.2.10
  '@noble/hashes': 2.5.1
  '@socket.io/component-emitter': 3.1.2
  '@sqlite.org/sqlite-wasm': 3.53.4-build2
  '@stoprocent/noble': 2.8.0
  '@swc/core': 1.16.32
  '@types/cli-progress': 3.11.6
  '@types/node': 20.19.25
  '@types/pngjs': 6.0.5
  '@types/w3c-web-serial': 1.0.8
  '@types/web-bluetooth': 0.0.22
  '@vitest/coverage-v8': 4.1.12
  advlib-ble: 1.4.2
  advlib-ble-manufacturers: 1.14.0
  advlib-ble-services: 1.7.0
  aedes: 1.2.0
  avr8js: 0.21.1
  axe-core: 4.14.1
  birpc: 4.2.0
  brackets-manager: 1.11.1
  brackets-memory-db: 1.0.6
  buffer: 6.0.3
  cli-progress: 3.12.0
  color-string: 1.9.1
  commander: 14.0.3
  crc-32: 1.2.2
  csv-parse: 7.0.3
  culori: 4.0.2
  env-paths: 3.0.0
  esbuild: 0.28.2
  events: 3.3.0
  fast-check: 4.11.1
  fastify: 5.12.10
  fflate: 0.8.4
  firmata-io: 2.3.0
  icu-minify: 4.16.0
  johnny-five: 2.1.0
  jpeg-js: 0.4.4
  jsonc-parser: 3.3.1
  leven: 4.1.0
  libsql: 0.5.29
  loglevel: 1.9.2
  mqtt: 5.17.0
  node-pixel: 0.11.0
  onoff: 6.0.3
  p-limit: 7.3.3
  playwright-core: 1.66.1
  pngjs: 7.0.0
  preact: 11.3.0
  quickjs-wasi: 3.4.0
  rate-limiter-flexible: 11.6.2
  rpi-ws281x: 1.1.18
  serialport: 13.0.0
  socket.io: 4.8.4
  socket.io-client: 4.8.4
  spi-device: 3.1.2
  tsdown: 0.21.10
  tsx: 4.23.16
  typescript: 6.0.3
  uqr: 0.1.3
  vite: 8.4.5
  vitest: 4.1.12
  yaml: 2.9.1
  zod: 4.6.7

# Installing from git fetches all of the root's devDependencies, so the tools that the build
# does not need are declared in packages/testing and .ci, and lifted to the root from there.
publicHoistPattern:
  - '@eslint/js'
  - '@vitest/coverage-v8'
  - dependency-cruiser
  - eslint
  - playwright-core
  - prettier
  - publint
  - tsx
  - typescript-eslint
  - vitest

# These old serial stacks no longer compile. We hand johnny-five a transport of our own.
overrides:
  johnny-five>browser-serialport: '-'
  johnny-five>firmata: '-'
  johnny-five>serialport: '-'
  node-pixel>firmata: '-'

allowBuilds:
  '@serialport/bindings-cpp': true
  '@stoprocent/bluetooth-hci-socket': true
  '@stoprocent/noble': true
  '@swc/core': false
  epoll: true
  esbuild: false
  rpi-ws281x: true
  spi-device: true
  usb: true
