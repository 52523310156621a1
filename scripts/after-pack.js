import { rmSync } from 'node:fs';
import { join } from 'node:path';

/** electron-builder takes Electron's welcome app out only of a runtime that it downloaded itself. */
export default function afterPack({ appOutDir, packager }) {
  rmSync(join(packager.getResourcesDir(appOutDir), 'default_app.asar'), { force: true });
}
