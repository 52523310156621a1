// A stand-in for node:fs/promises whose operations fail when a test says so.

/** After `spared` successes, `operation` fails with `code` so many `times`. */
export const fault = { operation: '', code: '', times: 0, spared: 0 };

async function fallible<Value>(operation: string, work: () => Promise<Value>) {
  if (fault.operation !== operation || fault.spared-- > 0 || fault.times-- <= 0) return work();
  throw Object.assign(new Error(fault.code), { code: fault.code });
}

export function faultyDisk(real: typeof import('node:fs/promises')) {
  return {
    ...real,
    mkdir: (path: string, options: object) => fallible('mkdir', () => real.mkdir(path, options)),
    rename: (from: string, to: string) => fallible('rename', () => real.rename(from, to)),
    async open(path: string, flags: string) {
      const file = await fallible('open', () => real.open(path, flags));
      return {
        async writeFile(content: string | Uint8Array) {
          await file.write(Buffer.from(content).subarray(0, 3));
          await fallible('write', () => file.write(Buffer.from(content).subarray(3)));
        },
        sync: () => fallible('sync', () => file.sync()),
        close: () => file.close().then(() => fallible('close', async () => {})),
      };
    },
  };
}
