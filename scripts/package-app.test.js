import { expect, test } from 'vitest';
import { isForOtherMachine } from './package-app.js';

const linux = { platform: 'linux', arch: 'x64' };

test.each(['--dir', '--linux AppImage deb', '-l --x64', '-c.extraMetadata.homepage=x'])(
  '“%s” is packaged with the Electron of this machine',
  (args) => expect(isForOtherMachine(args.split(' '), linux)).toBe(false),
);

test.each(['--win', '--mac dmg', '-mwl', '--arm64', '--linux deb:arm64'])(
  '“%s” needs another Electron',
  (args) => expect(isForOtherMachine(args.split(' '), linux)).toBe(true),
);
