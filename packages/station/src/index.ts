export { createCatanControls, ludoControls, mix, molkkyControls, parseColor } from '@tablelit/controls';
export type { CatanPanel, MolkkyMessage, MolkkyPanel } from '@tablelit/controls';
export {
  createFakeDevice,
  type Beacons,
  type Buzzer,
  type Device,
  type DeviceStatus,
  type Dice,
  type DiceRoll,
  type FakeDevice,
  type Frame,
  type Health,
  type Lights,
  type Reading,
  type Rgb,
  type Simulator,
  type SwitchChange,
  type Switches,
  type Tone,
} from '@tablelit/devices';
export type { Controls, HardwareStatus, Input, Intent, NoGame, Output } from '@tablelit/protocol';
export type { ButtonPanel, CorrectRoll, DicePanel, Layout, Panel } from '@tablelit/protocol';
export type { Stop } from '@tablelit/runtime';
export { openStation, type Station, type StationOptions } from './station.ts';
