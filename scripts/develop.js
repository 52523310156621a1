// Rebuilds on every change, then reloads the page or restarts the app. There is no development server:
// the page loads from the same protocol, under the same policy, as it does for users.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { watch } from 'node:fs';
import { join } from 'node:path';
import { build, forgetBuilds, VITE_CONFIGS } from './build.js';
import { windowCommand } from './desktop.js';
import { ROOT } from './programs.js';

/** Resolves after the first build, and calls `onRebuilt` after each later one that succeeds. */
async function watchBundle(name, onRebuilt) {
  const vite = await import('vite');
  const config = vite.mergeConfig(VITE_CONFIGS[name], {
    logLevel: 'warn',
    build: { watch: {}, minify: false, sourcemap: true },
  });
  const watcher = await vite.build(config);
  await new Promise((resolve) => {
    let onBuilt = resolve;
    watcher.on('event', ({ code }) => {
      if (code !== 'BUNDLE_END') return;
      onBuilt();
      onBuilt = onRebuilt;
    });
  });
}

export async function develop(args) {
  const { executable, flags, env } = windowCommand();
  let app = null;

  function launch() {
    const stdio = ['ignore', 'inherit', 'inherit', 'ipc'];
    app = spawn(executable, [...flags, join(ROOT, 'scripts/develop-entry.js'), ...args], { env, stdio });
    app.on('exit', (status) => process.exit(status ?? 1));
  }

  function reload() {
    if (app?.connected) app.send('reload');
  }

  async function restart() {
    if (!app?.connected) return;
    const leaving = app.removeAllListeners('exit');
    app = null;
    leaving.send('quit');
    await once(leaving, 'exit');
    launch();
  }

  await build(['generated']);
  forgetBuilds(['shell', 'renderer']);
  await watchBundle('main', restart);
  await watchBundle('preload', reload);
  await watchBundle('renderer', reload);
  watch(join(ROOT, 'content'), { recursive: true }, reload);
  watch(join(ROOT, 'schemas'), () => build(['generated']).catch((error) => console.error(error.message)));
  launch();
}
