// The ESLint rule that keeps imports pointing inward, the games apart, and their names out of shared code.
import { existsSync, readdirSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join, posix, relative, sep } from 'node:path';
import { ROOT } from './programs.js';

const REGISTRIES = ['engine/registry.ts', 'renderer/games/registry.ts'];
const ENGINE_PACKAGES =
  /^(ajv|fast-xml-parser|fflate|fzstd|image-dimensions|immer|jsonc-parser|ml-matrix|papaparse|pure-rand)(\/|$)/;

const layerOf = (path) => path.split('/')[0];
const isTest = (path) => /\.test\.ts$|\/testing\//.test(path);

/** A game is whatever has an engine/NAME/ruleset.ts outside core, so a new one needs no line here. */
const GAMES = readdirSync(join(ROOT, 'engine')).filter(
  (name) => name !== 'core' && existsSync(join(ROOT, 'engine', name, 'ruleset.ts')),
);

function gameOf(path) {
  const name = /^(?:engine\/generated|renderer\/games|engine)\/([a-z]+)/.exec(path)?.[1];
  return GAMES.includes(name) ? name : null;
}

function packageFault(file, name) {
  if (isTest(file)) return null;
  if (layerOf(file) === 'engine' && !ENGINE_PACKAGES.test(name)) {
    return 'The engine runs anywhere, so it imports only the pure packages that scripts/import-rule.js lists.';
  }
  if (layerOf(file) === 'renderer' && (isBuiltin(name) || /^electron(\/|$)/.test(name))) {
    return 'The page has no Node or Electron. Go through window.portal.';
  }
  return null;
}

function layerFault(file, target, typesOnly) {
  const [from, to] = [layerOf(file), layerOf(target)];
  if (from === to || !['electron', 'renderer'].includes(to)) return null;
  if (from === 'renderer' && typesOnly && /^electron\/bridge(\.ts)?$/.test(target)) return null;
  return `${from}/ may not import ${to}/. Imports point inward, but for the types of electron/bridge.ts.`;
}

function gameFault(file, target) {
  const [from, to] = [gameOf(file), gameOf(target)];
  if (!to || from === to) return null;
  if (from) return `Games never import each other. Move what ${from} and ${to} share into core.`;
  return REGISTRIES.includes(file) || isTest(file)
    ? null
    : `Shared code reaches ${to} only through a registry.`;
}

/** Why `file`, a path from the project's root, may not import `specifier`; or null if it may. */
export function importFault(file, specifier, typesOnly = false) {
  if (!specifier.startsWith('.')) return packageFault(file, specifier);
  const target = posix.join(posix.dirname(file), specifier);
  return layerFault(file, target, typesOnly) ?? gameFault(file, target);
}

/** Why `file` may not hold this string, which would let it branch on the game; or null if it may. */
function namingFault(file, value) {
  if (!GAMES.includes(value) || gameOf(file) === value || REGISTRIES.includes(file) || isTest(file))
    return null;
  return `Only ${value} and the registries may name it. Ask the game through its interface.`;
}

export const importRule = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const file = relative(ROOT, context.filename).replaceAll(sep, '/');
    const check = ({ source, importKind, exportKind }) => {
      if (typeof source?.value !== 'string') return;
      const message = importFault(file, source.value, (importKind ?? exportKind) === 'type');
      if (message) context.report({ node: source, message });
    };
    return {
      'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration': check,
      Literal(node) {
        const message = namingFault(file, node.value);
        if (message) context.report({ node, message });
      },
    };
  },
};
