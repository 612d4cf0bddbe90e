/** Builds the page as one file, with gaps for the title and settings that `toothcomb page` fills. */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build, type Metafile } from 'esbuild';
import { VERSION } from '../src/cli/version.ts';
import { escapeHtml } from '../src/page/settings.ts';
import { notices } from './notices.ts';

async function bundle(entry: string): Promise<{ text: string; metafile: Metafile }> {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    metafile: true,
    write: false,
    legalComments: 'none',
    format: 'iife',
    target: ['chrome111', 'firefox115', 'safari16.4'],
    loader: { '.woff2': 'dataurl' },
    // PDF.js and zip.js look here for files that they are never asked to load.
    define: { 'import.meta.url': '"about:blank"' },
  });
  return { text: outputFiles.map(({ text }) => text).join(''), metafile };
}

/** Nothing may be fetched or sent, and no script may run but these. CodeMirror and the papers need inline styles. */
function policyFor(scripts: string[]): string {
  const hashes = scripts.map((script) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`);
  return [
    "default-src 'none'",
    `script-src ${hashes.join(' ')}`,
    "style-src 'unsafe-inline'",
    'font-src data:',
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

export async function buildPage(): Promise<{ html: string; metafiles: Metafile[] }> {
  const [style, main, readers] = await Promise.all([
    bundle('src/page/styles/index.css'),
    bundle('src/page/main.ts'),
    bundle('src/page/readers.ts'),
  ]);
  if (/<!--.*<script|%TITLE%|%SETTINGS%/is.test(main.text))
    throw new Error('The script cannot be put inline as it is.');

  const metafiles = [style.metafile, main.metafile, readers.metafile];
  const packed = gzipSync(readers.text).toString('base64');
  const gaps: Record<string, string> = {
    '%POLICY%': policyFor([main.text, readers.text]),
    '%VERSION%': VERSION,
    '%NOTICES%': escapeHtml(`${readFileSync('LICENSE', 'utf8')}\n${notices(metafiles)}`),
    '<!--STYLE-->': `<style>${style.text}</style>`,
    '<!--SCRIPTS-->': `<script>${main.text}</script>\n<script id="readers" type="text/plain">${packed}</script>`,
  };
  const html = readFileSync('src/page/index.html', 'utf8').replace(
    /%[A-Z]+%|<!--[A-Z]+-->/g,
    (gap) => gaps[gap] ?? gap,
  );
  return { html, metafiles };
}
