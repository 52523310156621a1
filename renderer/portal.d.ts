import type { Bridge } from '../electron/bridge';

declare global {
  interface Window {
    portal: Bridge;
  }
}
