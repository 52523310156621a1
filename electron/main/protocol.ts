// Serves the page from dist/renderer/, and pictures at /episodes/ID/art/NAME and /drafts/HANDLE/art/NAME.
import { readFileSync } from 'node:fs';
import { extname, join, sep } from 'node:path';
import { protocol, type ProtocolRequest, type ProtocolResponse } from 'electron';
import type { Picture } from '../files/art';
import { APP_ROOT } from '../files/places';
import { isAppUrl, SCHEME } from './page';

const PAGE_FOLDER = join(APP_ROOT, 'dist', 'renderer');

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "style-src 'self'",
  // Svelte sets style attributes. Style elements stay forbidden.
  "style-src-attr 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self'",
  "media-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** The decoders for scanned pages are WebAssembly. Only the worker that reads PDFs may compile any. */
const PDF_WORKER = /^\/assets\/pdf\.worker[\w.-]*\.mjs$/;
const PDF_WORKER_POLICY = POLICY.replace("script-src 'self'", "script-src 'self' 'wasm-unsafe-eval'");

const MEDIA_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.txt': 'text/plain; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webp': 'image/webp',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
};

type PictureFinders = Record<'episodes' | 'drafts', (owner: string, path: string) => Promise<Picture>>;

function respond(body: Uint8Array | null, mediaType = 'text/plain', policy = POLICY): ProtocolResponse {
  const headers = {
    'Content-Type': mediaType,
    'Content-Security-Policy': policy,
    // Keeps a picture with a script appended from ever running as one.
    'X-Content-Type-Options': 'nosniff',
    'Cache-Control': 'no-cache',
  };
  const data = body ? Buffer.from(body.buffer, body.byteOffset, body.length) : Buffer.alloc(0);
  return { statusCode: body ? 200 : 404, headers, data };
}

async function answer(request: ProtocolRequest, finders: PictureFinders): Promise<ProtocolResponse> {
  if (request.method !== 'GET' || !isAppUrl(request.url)) return respond(null);
  const path = decodeURIComponent(new URL(request.url).pathname);

  const [, shelf, owner, artPath] = /^\/(episodes|drafts)\/([^/]+)\/(.+)$/.exec(path) ?? [];
  if (shelf) {
    const picture = await finders[shelf as keyof PictureFinders](owner, artPath);
    return picture.fault === undefined
      ? respond(await picture.file.read(), picture.mediaType)
      : respond(null);
  }

  const file = join(PAGE_FOLDER, path === '/' ? 'index.html' : path);
  if (!file.startsWith(PAGE_FOLDER + sep)) return respond(null);
  const policy = PDF_WORKER.test(path) ? PDF_WORKER_POLICY : POLICY;
  // The app's own files are read in less time than it takes to hand the work to another thread.
  return respond(readFileSync(file), MEDIA_TYPES[extname(file)] ?? 'application/octet-stream', policy);
}

/** Call before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
}

export function serveApp(finders: PictureFinders): void {
  // Its successor, `protocol.handle`, first loads all of Node's fetch, which is a twentieth of the app's start.
  protocol.registerBufferProtocol(SCHEME, (request, send) => {
    answer(request, finders).then(send, () => send(respond(null)));
  });
}
