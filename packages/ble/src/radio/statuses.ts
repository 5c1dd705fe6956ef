import { failed, noPermission, portFaultOf, reasonOf, waiting, type DeviceStatus } from '@tablelit/devices';

/** The kernel driver gives the system's number and no code, so noble itself never sees a refusal. */
const EPERM = 1;

export const LOOKING: DeviceStatus = waiting('Looking for a Bluetooth adapter.');

export const LISTENING: DeviceStatus = { state: 'ready', message: 'Listening for beacons over Bluetooth.' };

export const LOST: DeviceStatus = waiting(
  'The Bluetooth adapter went away. Plug it in or switch it on again to carry on.',
);

export const NO_CHOICE: DeviceStatus = failed(
  'An adapter can be named only on Linux, and not together with BLUETOOTH_HCI_SOCKET_UART_PORT. Leave out --adapter.',
);

/** Any capability on node's file cancels a service's ambient ones. The second lets it inherit its low port all the same. */
const NODE_CAPABILITIES = 'cap_net_raw+eip cap_net_bind_service+ei';

export function noAdapter(adapter: number | undefined): DeviceStatus {
  return waiting(
    adapter === undefined
      ? 'There is no Bluetooth adapter that can do Low Energy. Plug one in, or use a gateway.'
      : `There is no Bluetooth adapter hci${adapter} that can do Low Energy. Plug it in; "tablelit doctor" lists the adapters.`,
  );
}

export function switchedOff(platform: string = process.platform): DeviceStatus {
  const how = platform === 'linux' ? 'Run "rfkill unblock bluetooth" and "bluetoothctl power on".' : 'Switch it on.';
  return waiting(`Bluetooth is switched off. ${how}`);
}

export function forbidden(platform: string = process.platform): DeviceStatus {
  const how =
    platform === 'linux'
      ? `Run "sudo setcap '${NODE_CAPABILITIES}' '${process.execPath}'"`
      : "Allow it for your terminal in the system's privacy settings";
  return failed(`Tablelit has no permission to use Bluetooth. ${how}, then start Tablelit again.`);
}

export function noAnswer(port: string | undefined): DeviceStatus {
  return port === undefined
    ? waiting('The Bluetooth adapter does not answer. Plug it in again, or switch Bluetooth off and on.')
    : waiting(
        `No Bluetooth adapter answered on ${port}. ` +
          'Check BLUETOOTH_HCI_SOCKET_UART_PORT and BLUETOOTH_HCI_SOCKET_UART_BAUDRATE.',
      );
}

/** Other errors of the system's adapter show as a change of its state, and have no status here. */
export function socketFault(error: NodeJS.ErrnoException, port: string | undefined): DeviceStatus | undefined {
  if (error.code === 'EPERM' || error.errno === EPERM) return forbidden();
  if (error.syscall === 'socket creation failed') {
    return failed('This system offers no Bluetooth. A container needs the host network for it; or use a gateway.');
  }
  return port === undefined ? undefined : cannotOpen(port, error);
}

function cannotOpen(port: string, error: unknown): DeviceStatus {
  const fault = portFaultOf(error);
  if (fault === 'absent') {
    return waiting(`There is no port at ${port}. Plug the adapter in, or check BLUETOOTH_HCI_SOCKET_UART_PORT.`);
  }
  if (fault === 'forbidden') return noPermission(port, 'dialout');
  if (fault === 'busy') return waiting(`Another program is using ${port}. Close it.`);
  // Also what a port says while it is being unplugged, so this is no failure yet.
  return waiting(`Could not use ${port} (${reasonOf(error)}). Check that it is the Bluetooth adapter's serial port.`);
}

export function cannotLoad(error: unknown): DeviceStatus {
  return failed(
    `The Bluetooth driver did not load (${reasonOf(error)}). Install Tablelit again with its optional packages; ` +
      'where noble has no prebuilt binary, that needs Python, make and a C++ compiler. A gateway needs no driver.',
  );
}
