/**
 * Runs the built CLI's chunks from V8's code cache, which spares parsing and compiling them at every start. Node 20
 * has no such cache of its own. V8 ignores a cache made by another version, and compiles the chunk as usual.
 */
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Script } from 'node:vm';

/** Starts the CLI. The map gains each chunk as it is loaded, under the path where its cache belongs. */
export function start(folder: string): Map<string, Script> {
  const scripts = new Map<string, Script>();
  const modules = new Map<string, { exports: unknown }>();
  const requireOther = createRequire(join(folder, 'main.js'));

  function load(name: string): unknown {
    if (!name.startsWith('./')) return requireOther(name);
    const known = modules.get(name);
    if (known) return known.exports;

    const filename = join(folder, name);
    const cache = `${filename}.cache`;
    const script = new Script(`(function (module, require, __filename) {${readFileSync(filename, 'utf8')}\n})`, {
      filename,
      cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
    });
    const module = { exports: {} };
    scripts.set(cache, script);
    modules.set(name, module);
    script.runInThisContext()(module, load, filename);
    return module.exports;
  }

  load('./main.js');
  return scripts;
}
