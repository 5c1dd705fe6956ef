/** The statuses of our devices, and the refusals of a dice reading. A `reason` is the system's own error text. */
export const hardware = {
  'device.attached': '{name} is attached.',
  'device.sentences': '{first} {rest}',
  'device.no-permission':
    'You have no permission to open {device}. Run "sudo usermod -aG {group} $USER", then log in again.',

  'serial.looking': 'Looking for a board on {path}.',
  'serial.looking.auto': 'Looking for a board on the USB serial ports.',
  'serial.connected': 'Connected to Tablelit firmware {version} on {path} at {baud} baud.',
  'serial.connected.foreign': 'Connected to {firmware} on {path} at {baud} baud.',
  'serial.connected.nameless': 'Connected to a board on {path} at {baud} baud.',
  'serial.firmware.older':
    'That is older than the {version} which this Tablelit expects, so there is no sound. Flash the board again from apps/firmware.',
  'serial.firmware.newer':
    'That is newer than the {version} which this Tablelit knows, so there is no sound. Update Tablelit.',
  'serial.firmware.foreign':
    "That is not Tablelit's own firmware, so tunes have one pitch, and no light says when the computer is away.",
  'serial.button-pins':
    "It can't read a button on {count, plural, one {pin} other {pins}} {pins}: set serial.buttons in the config file.",
  'serial.button-pins.built': 'It was built for buttons on {pins}.',
  'serial.buzzer-pin': "It can't drive a buzzer on pin {pin}: set serial.buzzerPin in the config file.",
  'serial.no-pixels':
    "Its firmware has no pixel support, so the LEDs stay dark: flash Tablelit's own on an ESP32-S3, or {firmware} from node-pixel on an Arduino.",
  'serial.led-pin': "It can't drive LEDs on pin {pin}: set serial.ledPin in the config file.",
  'serial.led-pin.high': 'Its firmware drives LEDs only on pins up to {most}: set serial.ledPin in the config file.',
  'serial.no-answer': 'No board answered on {path} at {baud} baud. Is the firmware flashed?',
  'serial.no-answer.either': 'No board answered on {path} at {baud} or {other} baud. Is the firmware flashed?',
  'serial.silent': 'The board on {path} stopped answering. Check its power and its serial wires.',
  'serial.unplugged': 'The board on {path} was unplugged. Plug it in again to carry on.',
  'serial.no-port': 'There is no port at {path}. Plug the board in, or check the path.',
  'serial.no-port.auto': 'No USB serial port looks like a board. Plug the board in, or name its port.',
  'serial.no-port.browser': 'The board is not plugged in. Plug it in, or choose its port again under Hardware.',
  'serial.cannot-open.browser':
    "The board's port does not open. Close any other program that uses it. On Linux, you must be in the dialout group.",
  'serial.busy': 'Another program is using {path}. Close it: it may be a serial monitor, or a second Tablelit.',
  'serial.cannot-open': 'Could not open {path} ({reason}). Check that it is a serial port.',
  'serial.cannot-list': 'Could not list the serial ports ({reason}). Name the board\'s port instead of "auto".',
  'serial.no-driver':
    'The serial driver did not load ({reason}). Install Tablelit again with its optional packages; where serialport has no prebuilt binary, that needs Python, make and a C++ compiler.',

  'pi.starting': "Opening the Pi's pins.",
  'pi.empty': 'The wiring names no switches and no LEDs.',
  'pi.no-driver':
    'The {driver} driver did not load ({reason}). Run "sudo apt install build-essential python3", then install Tablelit again with its optional packages.',
  'pi.no-driver.other-node':
    'The {driver} driver did not load, as it was built for another version of Node. Run "npm run build" in a checkout, or "npm rebuild" where npm installed Tablelit.',
  'pi.no-gpio':
    "The switches are off: /sys/class/gpio shows no Raspberry Pi's pins. Run this on a Pi, with Raspberry Pi OS's kernel.",
  'pi.no-permission':
    'You have no permission to use the GPIO pins. Run "sudo usermod -aG gpio $USER", then log in again.',
  'pi.cannot-claim':
    'The switches are off: GPIO {pin} could not be opened ({reason}). SPI, I2C, the serial console or another program may hold it: free it in config.txt, or use another pin.',
  'pi.cannot-scan': 'The switches could not be read ({reason}). Close any other program that uses the pins.',
  'pi.scanner-stopped': 'The switch scanner stopped ({reason}). Start Tablelit again.',
  'pi.scanning': 'Reading {count, plural, one {# switch} other {# switches}}.',
  'pi.stuck':
    'Stuck, and ignored until released: {switches}. Look for a jammed switch, a short, or a pin with no pull-up in config.txt.',
  'pi.ghosting':
    'Ghosting: {switches} cannot be told apart, and are ignored. Press fewer at once, or fit a diode to each switch.',
  'pi.more-switches': '{count} more',
  'pi.spi': 'Driving {leds, plural, one {# LED} other {# LEDs}} on SPI bus {bus}.',
  'pi.spi.absent': 'There is no {path}, so its LEDs are off. Add "dtoverlay={overlay}" to config.txt, and reboot.',
  'pi.spi.small-buffer':
    'The {leds} LEDs on SPI bus {bus} stay dark: their frame of {bytes} bytes is too long for SPI\'s buffer. Add "spidev.bufsiz=32768" to cmdline.txt, and reboot.',
  'pi.spi.failed': 'Could not write to {path} ({reason}). Check that no other program uses it.',
  'pi.pwm': 'Driving {leds, plural, one {# LED} other {# LEDs}} on GPIO {pin}.',
  'pi.pwm.unsupported': 'The LEDs on GPIO {pin} are off ({reason}). PWM needs a Pi 4 or older: move the strip to SPI.',
  'pi.pwm.failed':
    'The LEDs on GPIO {pin} are off ({reason}). PWM needs root, and "dtparam=audio=off" in config.txt. Run with sudo, or move the strip to SPI.',

  'wled.looking': 'Looking for WLED at {address}.',
  'wled.sending':
    'Sending {leds, plural, one {# LED} other {# LEDs}} to WLED at {address}, which does not confirm them. If any stay dark, check its power, its address, and that the length in its LED preferences is at least {leds}.',
  'wled.unknown-name': 'The name {host} was not found. Switch the WLED controller on, or give its IP address instead.',
  'wled.refused':
    'WLED at {address} refuses the lights. Check its address, and that it is WLED 0.13 or later on port {port}.',
  'wled.unreachable': 'WLED at {address} cannot be reached ({reason}). Check its address and the network.',

  'bluetooth.looking': 'Looking for a Bluetooth adapter.',
  'bluetooth.stopped': 'The browser has stopped listening for beacons, as it does when you leave the page.',
  'bluetooth.listening': 'Listening for beacons over Bluetooth.',
  'bluetooth.lost': 'The Bluetooth adapter went away. Plug it in or switch it on again to carry on.',
  'bluetooth.no-choice':
    'An adapter can be named only on Linux, and not together with BLUETOOTH_HCI_SOCKET_UART_PORT. Leave out --adapter.',
  'bluetooth.no-adapter': 'There is no Bluetooth adapter that can do Low Energy. Plug one in, or use a gateway.',
  'bluetooth.no-adapter.named':
    'There is no Bluetooth adapter hci{adapter} that can do Low Energy. Plug it in; "tablelit doctor" lists the adapters.',
  'bluetooth.off': 'Bluetooth is switched off. Switch it on.',
  'bluetooth.off.linux': 'Bluetooth is switched off. Run "rfkill unblock bluetooth" and "bluetoothctl power on".',
  'bluetooth.no-permission':
    "Tablelit has no permission to use Bluetooth. Allow it for your terminal in the system's privacy settings, then start Tablelit again.",
  'bluetooth.no-permission.linux':
    'Tablelit has no permission to use Bluetooth. Run "{command}", then start Tablelit again.',
  'bluetooth.no-answer': 'The Bluetooth adapter does not answer. Plug it in again, or switch Bluetooth off and on.',
  'bluetooth.no-answer.port':
    'No Bluetooth adapter answered on {port}. Check BLUETOOTH_HCI_SOCKET_UART_PORT and BLUETOOTH_HCI_SOCKET_UART_BAUDRATE.',
  'bluetooth.unavailable':
    'This system offers no Bluetooth. A container needs the host network for it; or use a gateway.',
  'bluetooth.no-port': 'There is no port at {port}. Plug the adapter in, or check BLUETOOTH_HCI_SOCKET_UART_PORT.',
  'bluetooth.busy': 'Another program is using {port}. Close it.',
  'bluetooth.cannot-open': "Could not use {port} ({reason}). Check that it is the Bluetooth adapter's serial port.",
  'bluetooth.no-driver':
    'The Bluetooth driver did not load ({reason}). Install Tablelit again with its optional packages; where noble has no prebuilt binary, that needs Python, make and a C++ compiler. A gateway needs no driver.',
  'bluetooth.simulated': 'The twelve pins are simulated.',

  'gateway.receiving':
    "The gateway has sent {readings, plural, one {# reading} other {# readings}}. Skipped: {strangers, plural, one {# stranger's frame} other {# strangers' frames}}, {cutPackets, plural, one {# cut packet} other {# cut packets}} and {badRows, plural, one {# bad row} other {# bad rows}}.",
  'gateway.no-axes':
    "If the pins are in range, have them send their axes unencrypted, and have the gateway pass on raw data (OpenMQTTGateway's pubadvdata).",
  'gateway.silent':
    "The gateway has sent nothing for a minute. Check its power, its network, and its URL's address and key.",

  // A `camera` is the source as it was given, or `camera.rpicam`. A `fault` or a `fix` is one or more whole sentences.
  'camera.rpicam': "the Pi's camera",
  'camera.opening': 'Opening {camera}.',
  'camera.watching': 'Watching for dice through {camera}.',
  'camera.url': 'The camera cannot be a URL. Give "rpicam", a webcam, or a video file.',
  'camera.bad-source': 'The camera was not started. {fault}',
  'camera.bad-source.name': 'The camera was not started. {fault} List the cameras with "{list}".',
  'camera.fault.too-long': 'It is over {most} characters long.',
  'camera.fault.setting': '"{setting}" is not a setting. Write them as in rpicam:shutter=8,gain=2.5,focus=30.',
  'camera.fault.twice': 'The {name} is given twice.',
  'camera.fault.shutter': 'The shutter is a number of milliseconds from {least} to {most}, with no unit.',
  'camera.fault.gain': 'The gain is a number from {least} to {most}, with no unit.',
  'camera.fault.focus': 'The focus is a number of centimetres from {least} to {most}, with no unit.',
  'camera.fault.no-name': 'Put the camera\'s name after "{format}:".',
  'camera.fault.avfoundation':
    "ffmpeg misreads a name that has a colon or starts with a digit. Give the camera's number instead.",
  'camera.fault.dshow': "ffmpeg misreads a name that has a colon. Give the camera's alternative name instead.",
  'camera.no-program': 'The camera needs {program}, which is not installed. Run "{command}".',
  'camera.no-file': 'There is no video file {source}. {fix}',
  'camera.no-device': 'There is no camera at {source}. {fix}',
  'camera.no-input': "This computer's ffmpeg has no input for {source}. {fix}",
  'camera.cannot-open': 'The camera {source} could not be opened ({reason}). {fix}',
  'camera.stalled': 'No pictures are coming from {camera}, so it is being restarted. {fix}',
  'camera.died': 'The pictures from {camera} stopped ({reason}), so it is being restarted. {fix}',
  'camera.unplayable': 'The video {source} could not be played ({reason}). Check that ffmpeg 5.1 or later can play it.',
  'camera.reason.no-pictures': 'no pictures came',
  'camera.reason.signal': '{program} ended with {signal}',
  'camera.reason.code': '{program} ended with code {code}',
  'camera.ended': 'The video {source} has ended. Start Tablelit again to play it once more.',
  'camera.crashed': 'The dice reader stopped ({reason}). Start Tablelit again.',
  'camera.fix.rpicam':
    'Check its ribbon cable with "rpicam-hello --list-cameras", and close any other program that uses it.',
  'camera.fix.device': 'Plug it in again, and close any other program that uses it.',
  'camera.fix.webcam':
    'Plug it in, close any other program that uses it, and allow the camera in the privacy settings of {system}. List the cameras with "{list}".',
  'camera.fix.name-webcam': 'On {system}, a webcam is "{format}:NAME". List the cameras with "{list}".',
  'camera.fix.name-device': 'On Linux, a webcam is a device such as /dev/video0.',
  'camera.fix.name-file': 'Give its path, "rpicam", or a device such as /dev/video0.',
  'camera.fix.find-device': 'Plug it in, or find its name with "ls /dev/video*".',

  'camera.no-dice': 'No dice can be seen.',
  'camera.wrong-count': '{seen, plural, one {One die} other {# dice}} can be seen, and there should be {count}.',
  'camera.wrong-count.too-many': '{seen} dice can be seen, and eight is the most that can be read.',
  'camera.cocked': 'A die is not lying flat, or the camera is not above it. Roll again.',
  'camera.doubtful.unclear': 'A face cannot be read for sure. Roll again.',
  'camera.doubtful.unexplained': 'Something else in view may be a die. Roll again.',
  'camera.doubtful.mixed': 'Some pips seem dark and others light. Use dice of one kind, or say which to read.',
  'camera.doubtful.uncounted': 'It is not clear how many dice there are. Give the count.',
};
