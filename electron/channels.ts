// What passes between the preload script and the main process, beneath the bridge.
import type { Bridge, OpenedFile } from './bridge';

/** The preload script turns a File into its path. A page cannot make up a File that has one. */
type FileCalls = { [Name in 'openDropped' | 'readTiledMap']: (path: string) => ReturnType<Bridge[Name]> };

/** The channel of every call, whose name goes before its arguments. */
export const CALL = 'call';

/** The page asks, and main answers. */
export interface Calls extends Omit<Bridge, `on${string}` | keyof FileCalls>, FileCalls {
  /** Files from the command line or the desktop wait in main until the page is ready for them. */
  takeWaitingFiles(): Promise<OpenedFile[]>;
}

/** Main's side of each call, which trusts none of its arguments. */
export type Answers = { [Name in keyof Calls]: (...args: unknown[]) => ReturnType<Calls[Name]> };

/** Main tells the page. */
export type Notice = 'menuCommand' | 'filesWaiting' | 'closeRequested' | 'exportProgress';
