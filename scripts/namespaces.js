// Runs a program without the network, or without a folder, in Linux namespaces of its own.
import { spawnSync } from 'node:child_process';

/** What goes before the program's command. It is empty where the system allows no such namespace. */
function within(namespace, setUp, argument = 'sh') {
  const asRoot = process.getuid?.() === 0 ? [] : ['--map-root-user'];
  const prefix = ['unshare', ...asRoot, namespace, 'sh', '-c', `${setUp} && exec "$@"`, argument];
  return spawnSync(prefix[0], [...prefix.slice(1), 'true']).status === 0 ? prefix : [];
}

/** Only loopback is left. */
export const withoutNetwork = () => within('--net', 'PATH="$PATH:/usr/sbin" ip link set lo up');

/** The folder looks empty. */
export const withoutFolder = (folder) => within('--mount', 'mount -t tmpfs none "$0"', folder);
