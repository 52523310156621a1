import { randomUUID } from 'node:crypto';
import type { Handle } from '../bridge';

/** Stands between the page and paths. A handle cannot be guessed, and a path keeps its handle for the run. */
export class Handles {
  private readonly handles = new Map<string, Handle>();
  private readonly paths = new Map<unknown, string>();

  handleFor(path: string): Handle {
    const handle = this.handles.get(path) ?? randomUUID();
    this.handles.set(path, handle);
    this.paths.set(handle, path);
    return handle;
  }

  pathOf(handle: unknown): string {
    const path = this.paths.get(handle);
    if (path === undefined)
      throw new Error('That file is not one that the app has listed or you have opened.');
    return path;
  }
}
