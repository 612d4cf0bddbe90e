/** Builds dist/: the command, the library with its types, the page, and the notices of all that is bundled. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { type BuildOptions, build, type Metafile, type Plugin, transform } from 'esbuild';
import { buildPage } from './build-page.ts';
import { notices } from './notices.ts';

const COMMON = { bundle: true, metafile: true, target: 'node20.20', legalComments: 'none' } satisfies BuildOptions;

/** Commander loads child_process, and with it much of Node's networking, for a feature that toothcomb does not use. */
const WITHOUT_CHILD_PROCESS: Plugin = {
  name: 'without-child-process',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^node:child_process$/ }, ({ path, importer }) =>
      importer.includes('commander') ? { path, namespace: 'empty' } : undefined,
    );
    onLoad({ filter: /./, namespace: 'empty' }, () => ({ contents: '' }));
  },
};

/** esbuild splits only ES modules, and only scripts can have a code cache, so each chunk is converted afterwards. */
async function buildChunks(): Promise<Metafile> {
  const { outputFiles, metafile } = await build({
    ...COMMON,
    entryPoints: ['src/cli/main.ts', 'src/cli/worker.ts'],
    outdir: 'dist/chunks',
    platform: 'node',
    mainFields: ['module', 'main'],
    format: 'esm',
    splitting: true,
    write: false,
    plugins: [WITHOUT_CHILD_PROCESS],
  });
  for (const { path, text } of outputFiles) {
    const { code } = await transform(text, {
      format: 'cjs',
      target: COMMON.target,
      minify: true,
      supported: { 'dynamic-import': false },
      define: { 'import.meta.url': '__filename' },
    });
    writeFileSync(path, code);
  }
  return metafile;
}

/** dist/ is CommonJS, which starts sooner than an ES module; the library's folder is not. */
async function buildLauncher(): Promise<void> {
  writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
  const entryPoints = { cli: 'src/cli/bin.ts', worker: 'src/cli/worker-bin.ts' };
  await build({ ...COMMON, entryPoints, outdir: 'dist', platform: 'node', format: 'cjs' });
}

async function buildLibrary(): Promise<Metafile> {
  const { metafile } = await build({
    ...COMMON,
    entryPoints: ['src/index.ts'],
    outdir: 'dist/lib',
    platform: 'browser',
    format: 'esm',
    splitting: true,
  });
  writeFileSync('dist/lib/package.json', '{ "type": "module" }\n');
  node('node_modules/typescript/bin/tsc', '--project', 'tsconfig.types.json');
  return metafile;
}

function node(...args: string[]): void {
  execFileSync(process.execPath, args, { stdio: ['ignore', 'inherit', 'inherit'] });
}

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist/chunks', { recursive: true });
const [chunks, library, page] = await Promise.all([buildChunks(), buildLibrary(), buildPage(), buildLauncher()]);
writeFileSync('dist/page.html', page.html);
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', notices([chunks, library, ...page.metafiles]));
node('--import', 'tsx', 'scripts/warm.ts');
