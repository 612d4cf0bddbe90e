/**
 * Runs the built CLI's chunks from V8's code cache, which spares parsing and compiling them at every start. Node 20
 * has no such cache of its own. V8 ignores a cache made by another version, and compiles the chunk as usual.
 */
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Script } from 'node:vm';

/** Runs the chunk `entry`. `scripts` gains each chunk as it is loaded, under the path where its cache belongs. */
export function start(folder: string, entry = 'main.js', scripts = new Map<string, Script>()): void {
  const modules = new Map<string, { exports: unknown }>();
  const requireOther = createRequire(join(folder, entry));

  function load(name: string): unknown {
    if (!name.startsWith('./')) return requireOther(name);
    const known = modules.get(name);
    if (known) return known.exports;

    const filename = join(folder, name);
    const cache = `${filename}.cache`;
    const script = scripts.get(cache) ?? compile(filename, cache);
    const module = { exports: {} };
    scripts.set(cache, script);
    modules.set(name, module);
    script.runInThisContext()(module, load, filename);
    return module.exports;
  }

  load(`./${entry}`);
}

function compile(filename: string, cache: string): Script {
  return new Script(`(function (module, require, __filename) {${readFileSync(filename, 'utf8')}\n})`, {
    filename,
    cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
  });
}
